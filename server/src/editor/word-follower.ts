import type { Block } from '../document/block';
import type { BlockEdits, Document, Splice } from '../document/document';
import { labelledLine, rebuildIndex } from '../format/index-line';
import type { Sentence } from '../graph/sentence';
import { movedReference, wordReferences, type WordMoves } from '../rewrite/move-words';
import { itemsOf } from '../syntax/header';
import { replace, type TextEdit } from '../text/edits';
import { lineEnd, lineStart } from '../text/lines';
import type { Span } from '../text/span';
import { diffWords } from './word-diff';

/** A longer line is left to the finding about its Index. */
const MAX_WORDS = 500;

/** A run of edits to one Words line. */
interface Run {
  block: Block;
  /** Moves are counted from here, so that a word that is cut and pasted, or typed again, gets its nodes back. */
  readonly original: Sentence;
  /** How many words at each end no edit has touched. */
  untouched: { readonly first: number; readonly last: number };
  /** Each value that each alignment has had in this run. Any other is the annotator's work, and ends it. */
  readonly states: Set<string>;
  isBehind: boolean;
}

/** Keeps a sentence's alignments and its Index with its words while those are edited. */
export class WordFollower {
  private run: Run | undefined;

  constructor(document: Document) {
    if (document.dialect === 'umr') document.onSplice((splice) => this.follow(splice));
  }

  /** The edits that are owed. They stay so until they, or an undo, have changed the sentence below its words. */
  pending(): BlockEdits {
    const { run } = this;
    const edits = run?.isBehind ? catchUp(run) : [];
    return new Map(edits.length ? [[run!.block, edits]] : []);
  }

  private follow({ removed, added, replaced }: Splice): void {
    const [before, after] = [removed[0], added[0]];
    if (!before || !after || removed.length > 1 || added.length > 1) {
      if (this.run && removed.includes(this.run.block)) this.run = undefined;
      return;
    }
    const isOnWords = replaced?.block === before && changesOnlyWords(before, after, replaced);
    if (isOnWords && this.run?.block !== before) this.run = startRun(before);
    const { run } = this;
    if (run?.block !== before) return;
    run.block = after;
    run.isBehind = isOnWords;
    if (isOnWords) {
      const [old, now] = [before.sentence.tokens, after.sentence.tokens];
      const first = old.filter(({ end, text }, at) => end <= replaced.start && text === now[at]?.text).length;
      const last = old.filter(
        ({ start, text }, at) => start >= replaced.end && text === now.at(at - old.length)?.text,
      ).length;
      run.untouched = {
        first: Math.min(run.untouched.first, first),
        last: Math.min(run.untouched.last, last, now.length - first),
      };
    } else if (!isKnown(run) || before.sentence.words.join(' ') !== after.sentence.words.join(' ')) {
      this.run = undefined;
    }
  }
}

function changesOnlyWords(before: Block, after: Block, { start, end }: Span): boolean {
  // Most keystrokes are ruled out without reading either block.
  if (!before.text.startsWith('Words:', lineStart(before.text, start)) || end > lineEnd(before.text, start))
    return false;
  const [old, now] = [labelledLine(before.sentence, 'Words'), labelledLine(after.sentence, 'Words')];
  return (
    !!old &&
    !!now &&
    old.start <= start &&
    start <= lineEnd(before.text, old.start) &&
    before.breakCount === after.breakCount
  );
}

/** Words that are out of step with their Index already may be being mended, which must not move anything. */
function startRun(block: Block): Run | undefined {
  const { sentence } = block;
  const index = sentence.line('Index');
  const { length } = sentence.words;
  const references = wordReferences(sentence);
  if (index && itemsOf(index).length !== length) return undefined;
  if (references.some(({ words }) => words.some((word) => word >= length))) return undefined;
  const states = new Set(references.map(({ written }, at) => stateOf(at, written.text)));
  return { block, original: sentence, untouched: { first: length, last: length }, states, isBehind: true };
}

function stateOf(position: number, text: string): string {
  return `${position} ${text}`;
}

function isKnown({ block, original, states }: Run): boolean {
  const [now, then] = [wordReferences(block.sentence), wordReferences(original)];
  return (
    now.length === then.length &&
    now.every(({ written, variable }, at) => variable === then[at]!.variable && states.has(stateOf(at, written.text)))
  );
}

function catchUp(run: Run): TextEdit[] {
  const { sentence } = run.block;
  const { length } = sentence.words;
  // An empty line is about to be filled again.
  if (!length || Math.max(length, run.original.words.length) > MAX_WORDS) return [];
  const moves = movesOf(run);
  const current = wordReferences(sentence);
  const edits = wordReferences(run.original).flatMap((reference, at) => {
    const text = movedReference(reference, moves);
    run.states.add(stateOf(at, text));
    return text === current[at]!.written.text ? [] : [replace(current[at]!.written, text)];
  });
  const index = labelledLine(sentence, 'Index');
  return index && itemsOf(index.value).length !== length ? [rebuildIndex(sentence, index), ...edits] : edits;
}

function movesOf({ original, block, untouched }: Run): WordMoves {
  const [before, after] = [original.words, block.sentence.words];
  const { first, last } = untouched;
  const inner = diffWords(before.slice(first, before.length - last), after.slice(first, after.length - last));
  return before.map((_, word) => {
    if (word < first) return [word];
    return inner[word - first]?.map((moved) => moved + first) ?? [word + after.length - before.length];
  });
}
