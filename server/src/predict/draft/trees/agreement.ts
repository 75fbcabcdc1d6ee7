// The participants that a word's layered features mark, such as `Person[psor]`.
import type { Word } from '../../../language/word';

type Features = Word['features'];

/** The person and number of the first of the layers that the features have. */
export function layerOf(features: Features, ...layers: string[]): Features | undefined {
  const layer = layers.find((each) => features[`Person[${each}]`]);
  return layer === undefined
    ? undefined
    : { Person: features[`Person[${layer}]`]!, Number: features[`Number[${layer}]`] ?? '' };
}

export function subjectAgreement(features: Features): Features {
  const implied: Features = features.Mood === 'Imp' ? { Person: '2' } : {};
  return layerOf(features, 'subj', 'erg', 'abs') ?? { ...implied, ...features };
}

/** An absolutive is the object only beside an ergative. */
export function objectAgreement(features: Features): Features | undefined {
  return layerOf(features, 'obj', ...(layerOf(features, 'erg') ? ['abs'] : []));
}
