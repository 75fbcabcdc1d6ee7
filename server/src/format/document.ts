import type { Block } from '../document/block';
import type { BlockEdits, Document, Range } from '../document/document';
import { splitBlocks } from '../syntax/split';
import type { TreeNode } from '../syntax/tree';
import { applyEdits, replace, type TextEdit } from '../text/edits';
import { indentationAt, lineStart, skipBlanks, type Position } from '../text/lines';
import { meets, type Span } from '../text/span';
import { branchLayout } from '../rewrite/layout';
import { formatSentence, STEP } from './block';

export function formatDocument(document: Document): BlockEdits {
  return collect(document.blocks, (block) => editsOf(document, block));
}

export function formatRange(document: Document, range: Range): BlockEdits {
  const from = document.placeAt(range.start);
  const to = document.placeAt(range.end);
  return collect(document.blocksIn(range), (block) => {
    const start = block === from.block ? from.offset : 0;
    const end = block === to.block ? to.offset : block.text.length;
    return editsOf(document, block).filter((edit) => meets(edit, { start, end }));
  });
}

/** Indents the line that has just been started as a branch of the innermost node that is open there. */
export function formatNewLine(document: Document, position: Position): BlockEdits {
  const { block, offset } = document.placeAt(position);
  const start = lineStart(block.text, offset);
  const blanks = { start, end: skipBlanks(block.text, start) };
  const indentation = indentationFor(block, start);
  if (indentation === undefined || indentation === indentationAt(block.text, start)) return new Map();
  return new Map([[block, [replace(blanks, indentation)]]]);
}

function indentationFor({ sentence, text, dialect }: Block, offset: number): string | undefined {
  const { sections, document } = sentence.syntax;
  const isOpenAt = (item: Span & Partial<Pick<TreeNode, 'closed'>>): boolean =>
    item.start < offset && (offset < item.end || item.closed === false);
  const isIn = (section: Span | undefined): boolean => !!section && section.start < offset && offset <= section.end;

  if (document && isIn(sections.document)) {
    if (!isOpenAt(document)) return '';
    // A list that is still being typed ends with its last relation, not with a bracket of its own.
    const group = document.groups.findLast(({ start }) => start < offset);
    const isInList = group && (offset < group.end || group.end === group.triples.at(-1)?.end);
    return STEP[dialect].repeat(isInList ? 2 : 1);
  }
  if (!sentence.top || !isIn(sections.graph)) return undefined;
  const node = sentence.nodes.findLast(({ tree }) => isOpenAt(tree));
  if (!node) return '';
  const hasPrecedent = sentence.top.tree.branches.some(
    ({ start }) => start < offset && lineStart(text, start) > sentence.top!.tree.start,
  );
  const step = hasPrecedent ? branchLayout(sentence, sentence.top).step : STEP[dialect];
  return indentationAt(text, node.tree.start) + step;
}

function editsOf(document: Document, block: Block): TextEdit[] {
  const isLast = block.index === document.blocks.length - 1;
  // A last line that has no line break cannot show which kind the file uses.
  const inherited = block.breakCount === 0 ? /\r\n?|\n/.exec(document.blocks[0]!.text)?.[0] : undefined;
  const edits = formatSentence(block.sentence, { isLast, lineBreak: inherited });
  // After a slip, a new blank line can make the rest of the block read as another sentence.
  const wouldSplit = block.sentence.syntax.problems.length > 0 && splitBlocks(applyEdits(block.text, edits)).length > 1;
  return wouldSplit ? [] : edits;
}

function collect(blocks: readonly Block[], editsFor: (block: Block) => TextEdit[]): BlockEdits {
  return new Map(blocks.map((block) => [block, editsFor(block)] as const).filter(([, edits]) => edits.length));
}
