import { alignedWords } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';

/** English words that are attributes, roles or nothing at all in a graph. */
const FUNCTION_WORDS = new Set(
  (
    "a an the to of in on at by for from with into onto as than that is am are was were be been being 's 're 'm 've " +
    "'d 'll do does did has have had will would shall should may might can could must not n't there because if when " +
    'while since although though'
  ).split(' '),
);

export function isContentWord(word: string): boolean {
  return /[\p{L}\p{N}]/u.test(word) && !FUNCTION_WORDS.has(word.toLowerCase().replace('’', "'"));
}

/** The positions of the content words that no node is aligned to, and that no constant spells out. */
export function uncoveredWords(sentence: Sentence, ignored?: Node): number[] {
  const covered = new Set(sentence.nodes.flatMap((node) => (node === ignored ? [] : alignedWords(sentence, node))));
  const constants = new Set(sentence.edges.map(({ value }) => value?.replaceAll('"', '')));
  return sentence.words.flatMap((word, at) =>
    isContentWord(word) && !covered.has(at) && !constants.has(word) ? [at] : [],
  );
}
