import { LRUCache } from 'lru-cache';
import type { Node } from '../../graph/sentence';
import type { Inference } from '../../language/inference';
import { parseWords } from '../../language/parser';
import type { Scored } from '../../language/scored';
import { headWordOf } from './animacy/entity';

/** What the encoder makes of a concept's main word, with no sentence round it. */
export interface ConceptAlone {
  readonly spelling: Float32Array;
  readonly entities: readonly Scored[] | undefined;
}

/** A process has one set of weights. */
const known = new LRUCache<string, ConceptAlone>({ max: 4096 });

export async function conceptAlone(inference: Inference, node: Node): Promise<ConceptAlone | undefined> {
  const word = headWordOf(node);
  if (!word) return undefined;
  if (!known.has(word)) {
    // After an article, the word is read as a noun.
    const { words, spellings } = await parseWords(inference, ['the', word]);
    known.set(word, { spelling: spellings[1]!.slice(), entities: words[1]!.entities });
  }
  return known.get(word);
}
