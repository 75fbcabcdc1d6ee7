import type { Dialect } from '../graph/sentence';
import { splitBlocks } from '../syntax/split';
import { applyEdits, type TextEdit } from '../text/edits';
import { indexAt, type Position } from '../text/lines';
import type { Span } from '../text/span';
import { Block } from './block';
import { dialectOf } from './dialect';

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** An offset within a block. */
export interface Place {
  readonly block: Block;
  readonly offset: number;
}

/** Edits to any of a document's blocks. They are void once one of those blocks is gone. */
export type BlockEdits = ReadonlyMap<Block, readonly TextEdit[]>;

/** What an edit did to the list of blocks. */
export interface Splice {
  readonly index: number;
  readonly removed: readonly Block[];
  readonly added: readonly Block[];
  /** The text that was replaced, if it lay within one block. */
  readonly replaced?: (Span & { readonly block: Block }) | undefined;
}

/** A file as a list of blocks that own its text. An edit replaces only the blocks whose text it changes. */
export class Document {
  private list: Block[];
  /** The line on which each block starts, worked out only when a position is needed. */
  private firstLines: number[] | undefined;
  private readonly listeners: ((splice: Splice) => void)[] = [];

  constructor(
    text: string,
    readonly dialect: Dialect,
  ) {
    this.list = splitBlocks(text).map((piece) => new Block(piece, dialect));
    this.list.forEach((block, index) => (block.index = index));
  }

  get blocks(): readonly Block[] {
    return this.list;
  }

  get text(): string {
    return joined(this.list);
  }

  has(block: Block): boolean {
    return this.list[block.index] === block;
  }

  onSplice(listener: (splice: Splice) => void): void {
    this.listeners.push(listener);
  }

  placeAt({ line, character }: Position): Place {
    const index = indexAt(this.lineStarts(), line);
    const block = this.list[index]!;
    return { block, offset: block.lines.offsetAt({ line: line - this.lineStarts()[index]!, character }) };
  }

  positionOf(block: Block, offset: number): Position {
    const { line, character } = block.lines.positionAt(offset);
    return { line: line + this.lineStarts()[block.index]!, character };
  }

  rangeOf(block: Block, span: Span): Range {
    return { start: this.positionOf(block, span.start), end: this.positionOf(block, span.end) };
  }

  /** The blocks from the one at the start of the range to the one at its end. */
  blocksIn(range: Range): Block[] {
    return this.list.slice(this.placeAt(range.start).block.index, this.placeAt(range.end).block.index + 1);
  }

  /** The text that the edits would give; the document itself is left as it is. */
  textWith(edits: BlockEdits): string {
    return this.list.map((block) => applyEdits(block.text, edits.get(block) ?? [])).join('');
  }

  /** Replaces a range, or all the text. */
  edit(range: Range | undefined, text: string): void {
    if (!range) return this.resplit(0, this.list.length, text);
    const from = this.placeAt(range.start);
    const to = this.placeAt(range.end);
    const edited = from.block.text.slice(0, from.offset) + text + to.block.text.slice(to.offset);
    const replaced = from.block === to.block ? { block: from.block, start: from.offset, end: to.offset } : undefined;
    this.resplit(from.block.index, to.block.index + 1, edited, replaced);
  }

  /**
   * Makes each edit in the text that the one before it has left. Editors list the parts of one change from the last to
   * the first, and those in one block are made together, so that it is read once and not once for each.
   */
  editInTurn(edits: readonly { readonly range?: Range; readonly text: string }[]): void {
    for (let next = 0; next < edits.length;) {
      const { range, text } = edits[next++]!;
      const from = range && this.placeAt(range.start);
      const to = range && this.placeAt(range.end);
      if (!range || !from || from.block !== to?.block) {
        this.edit(range, text);
        continue;
      }
      const pieces = [text];
      let [start, offset] = [range.start, from.offset];
      for (let earlier = edits[next]; earlier?.range && !isBefore(start, earlier.range.end); earlier = edits[++next]) {
        const [first, last] = [this.placeAt(earlier.range.start), this.placeAt(earlier.range.end)];
        if (first.block !== from.block) break;
        pieces.push(from.block.text.slice(last.offset, offset), earlier.text);
        [start, offset] = [earlier.range.start, first.offset];
      }
      this.edit({ start, end: range.end }, pieces.reverse().join(''));
    }
  }

  private resplit(first: number, afterLast: number, text: string, replaced?: Splice['replaced']): void {
    // Whether a line starts a block depends on the block before it and on the comments that follow it.
    const start = Math.max(0, first - 2);
    const edited = joined(this.list.slice(start, first)) + text;
    for (let reach = 2; ; reach *= 2) {
      const end = Math.min(this.list.length, afterLast + reach);
      const pieces = splitBlocks(edited + joined(this.list.slice(afterLast, end)));
      const settled = (back: number): boolean => pieces.at(-back) === this.list[end - back]!.text;
      if (end === this.list.length || (settled(1) && settled(2))) return this.splice(start, end, pieces, replaced);
    }
  }

  private splice(start: number, end: number, pieces: readonly string[], replaced: Splice['replaced']): void {
    let from = 0;
    let to = pieces.length;
    for (; from < to && start < end && pieces[from] === this.list[start]!.text; start++) from++;
    for (; from < to && start < end && pieces[to - 1] === this.list[end - 1]!.text; end--) to--;
    const removed = this.list.slice(start, end);
    const added = pieces.slice(from, to).map((piece) => new Block(piece, this.dialect));

    for (const block of removed) block.index = -1;
    if (added.length === removed.length) added.forEach((block, at) => (this.list[start + at] = block));
    else this.list = this.list.slice(0, start).concat(added, this.list.slice(end));
    const movedUpTo = added.length === removed.length ? end : this.list.length;
    for (let index = start; index < movedUpTo; index++) this.list[index]!.index = index;
    this.moveLines(start, removed, added);
    for (const listener of this.listeners) listener({ index: start, removed, added, replaced });
  }

  private moveLines(start: number, removed: readonly Block[], added: readonly Block[]): void {
    const lines = this.firstLines;
    if (!lines || removed.length !== 1 || added.length !== 1) {
      this.firstLines = undefined;
      return;
    }
    const growth = added[0]!.breakCount - removed[0]!.breakCount;
    if (growth) for (let index = start + 1; index < lines.length; index++) lines[index]! += growth;
  }

  private lineStarts(): number[] {
    let next = 0;
    return (this.firstLines ??= this.list.map((block) => (next += block.breakCount) - block.breakCount));
  }
}

export function documentOf({ path, text }: { readonly path: string; readonly text: string }): Document {
  return new Document(text, dialectOf(path, text));
}

function isBefore(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}

function joined(blocks: readonly Block[]): string {
  return blocks.map((block) => block.text).join('');
}
