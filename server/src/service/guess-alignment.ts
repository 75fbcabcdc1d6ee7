import type { Sentence } from '../graph/sentence';
import { Wording } from '../roles/words';

/** The likeliest words of each node, by variable. */
export function guessAlignment(sentence: Sentence): Map<string, number[]> {
  const wording = new Wording(sentence);
  return new Map(sentence.nodes.map((node) => [node.variable, [wording.positionOf(node) ?? []].flat()]));
}
