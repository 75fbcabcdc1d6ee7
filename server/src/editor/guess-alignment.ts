import { alignGraph } from '../predict/alignment/aligner';
import { givenAlignment } from '../predict/alignment/given';
import type { Sentence } from '../graph/sentence';

/** The likeliest words of each node, by variable. A node that has words keeps them, and no other node gets those. */
export function guessAlignment(sentence: Sentence): Map<string, number[]> {
  const known = new Map([...givenAlignment(sentence)].filter(([, positions]) => positions.length));
  const guessed = alignGraph(sentence, sentence.words, known);
  return new Map(Array.from(guessed, ([variable, positions]) => [variable, [...positions]]));
}
