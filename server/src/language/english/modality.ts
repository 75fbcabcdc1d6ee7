import table from '../../../../rules/english-modality.json';
import { asMap } from '../../text/tables';
import type { EnglishModality, PredicateClass } from './lexicon-schema';
import { adjectiveOf } from './words';

export const MODALITY = table as EnglishModality;
export const NEGATORS = MODALITY.negators;

/** By AMR roleset. */
export const MODALS = asMap(MODALITY.modals);
export const MODAL_WORDS = asMap(MODALITY.modalWords);

/** By adverb, and by the concept that AMR makes of it. */
export const HEDGES: ReadonlyMap<string, 'partial' | 'neutral'> = new Map(
  (['partial', 'neutral'] as const).flatMap((level) =>
    MODALITY.hedges[level].flatMap((adverb) => [adverb, adjectiveOf(adverb)].map((name) => [name, level] as const)),
  ),
);

const CLASSES = new Map(MODALITY.predicates.flatMap((each) => each.lemmas.map((lemma) => [lemma, each] as const)));

/** @param opener The word that opens the complement, which tells "forget to" from "forget that". */
export function predicateClassOf(lemma: string, opener?: string): PredicateClass | undefined {
  return CLASSES.get(`${lemma} ${opener}`) ?? CLASSES.get(lemma);
}

export function isSpeechVerb(lemma: string): boolean {
  return MODALITY.speechVerbs.includes(lemma);
}
