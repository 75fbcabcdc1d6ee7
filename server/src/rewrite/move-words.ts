import type { Sentence } from '../graph/sentence';
import { printRanges } from '../syntax/print';
import type { Lexeme } from '../syntax/tree';
import { replace, type TextEdit } from '../text/edits';
import { markOf } from './marks';

/** For each position that a word had, counted from 0, the positions of what it has become. A deleted word has none. */
export type WordMoves = readonly (readonly number[])[];

/** A place where the annotation counts words: the ranges of an alignment line, or a `~e.N` mark. */
export interface WordReference {
  readonly written: Lexeme;
  /** The variable whose words they are, where that is known. */
  readonly variable: string | undefined;
  readonly words: readonly number[];
}

/** Past any sentence, so that a wild number cannot list millions of words. */
export const MAX_WORD = 10_000;

/** In an order that does not depend on the numbers. */
export function wordReferences(sentence: Sentence): WordReference[] {
  const lines = sentence.syntax.alignments.map(({ variable, value, ranges }) => ({
    written: value,
    variable: sentence.nameOf(variable),
    words: ranges.flatMap(({ first, last }) => {
      const [from, to] = [Math.max(1, Math.min(first, last)), Math.min(MAX_WORD, Math.max(first, last))];
      return Array.from({ length: to - from + 1 }, (_, at) => from + at - 1);
    }),
  }));
  const marked = (written: Lexeme | undefined, variable?: string): WordReference[] =>
    written ? [{ written, variable, words: written.text.match(/\d+/g)!.map(Number) }] : [];
  return [
    ...lines,
    ...sentence.nodes.flatMap(({ tree, variable }) => marked(tree.concept?.mark, variable)),
    ...sentence.edges.flatMap(({ branch }) => [...marked(branch.role.mark), ...marked(markOf(branch.target))]),
  ];
}

/** How a reference is written once its words have moved. One to a word that never was is left for its own finding. */
export function movedReference({ written, words }: WordReference, moves: WordMoves): string {
  if (words.some((word) => !moves[word])) return written.text;
  const moved = [...new Set(words.flatMap((word) => moves[word]!))];
  if (moved.join() === words.join()) return written.text;
  if (written.text[0] !== '~') return printRanges(moved);
  return moved.length ? written.text.replace(/\d.*/, moved.join()) : '';
}

/** Makes alignments follow their words. */
export function followWords(sentence: Sentence, moves: WordMoves): TextEdit[] {
  return wordReferences(sentence).flatMap((reference) => {
    const text = movedReference(reference, moves);
    return text === reference.written.text ? [] : [replace(reference.written, text)];
  });
}
