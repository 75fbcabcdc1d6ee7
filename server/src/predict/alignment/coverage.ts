import { alignedWords } from '../../graph/nodes';
import type { Sentence } from '../../graph/sentence';

/** English words that are attributes, roles or nothing at all in a graph. */
const FUNCTION_WORDS = new Set(
  (
    "a an the to of in on at by for from with into onto as than that is am are was were be been being 's 're 'm 've " +
    "'d 'll do does did has have had will would shall should may might can could must not n't there because if when " +
    'while since although though'
  ).split(' '),
);

function isContentWord(word: string): boolean {
  return /[\p{L}\p{N}]/u.test(word) && !FUNCTION_WORDS.has(word.toLowerCase().replace('’', "'"));
}

/**
 * The positions of the content words that no node is aligned to, and that no constant spells out.
 * The concept or constant that starts at `typingAt` covers nothing yet.
 */
export function uncoveredWords(sentence: Sentence, typingAt = -1): number[] {
  const nodes = sentence.nodes.filter(({ tree }) => tree.concept?.start !== typingAt);
  const edges = sentence.edges.filter(({ branch }) => branch.target?.start !== typingAt);
  const covered = new Set(nodes.flatMap((node) => alignedWords(sentence, node)));
  const constants = new Set(edges.map(({ value }) => value?.replaceAll('"', '')));
  return sentence.words.flatMap((word, at) =>
    isContentWord(word) && !covered.has(at) && !constants.has(word) ? [at] : [],
  );
}
