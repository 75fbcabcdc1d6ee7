import { floats, outputRows, type Inference } from '../../../language/inference';
import { conceptVector, joinVectors } from '../vectors';
import { ENTITY_CLASSES, WORDNET_NOUN_CLASSES, wordnetNoun } from './lexicon';
import type { EntityClass } from './animacy-schema';

/** The animacy model's input: the word in its context, then its lemma alone, then WordNet's class for the lemma. */
export async function animacyInput(inference: Inference, lemma: string, context: Float32Array): Promise<Float32Array> {
  const listed = wordnetNoun(lemma);
  const wordnet = WORDNET_NOUN_CLASSES.map((name) => Number(name === listed));
  return joinVectors([context, await conceptVector(inference, lemma), wordnet]);
}

/** A probability for each of `ENTITY_CLASSES`. */
export async function classProbabilities(
  inference: Inference,
  lemma: string,
  context: Float32Array,
): Promise<number[]> {
  const input = await animacyInput(inference, lemma, context);
  const outputs = await inference.run('animacy', { features: floats(input, [1, input.length]) });
  return outputRows(outputs, 'probabilities').flatMap((row) => [...row]);
}

export function likeliestClass(probabilities: readonly number[]): EntityClass {
  return ENTITY_CLASSES[probabilities.indexOf(Math.max(...probabilities))] ?? 'abstract';
}
