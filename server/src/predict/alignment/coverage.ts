import { alignedWords } from '../../graph/nodes';
import type { Sentence } from '../../graph/sentence';
import { isContentWord } from '../../language/english/words';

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
