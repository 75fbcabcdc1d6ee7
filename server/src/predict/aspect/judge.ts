import { isRoleset } from '../../graph/nodes';
import { probabilityOf, rank } from '../../language/answers';
import type { Inference } from '../../language/inference';
import type { Scored } from '../../language/scored';
import type { Word } from '../../language/word';
import { clauseOf } from './clause';
import { featuresOf, type Features } from './features';
import type { Mention } from './mention';
import { aspectBySteps, isEventBySteps, mayBeEvent, verbClassOf } from './steps';

export type { Mention } from './mention';

export interface Judgement {
  /** The probability that the mention is an event. The steps alone give 0 or 1. */
  readonly event: number;
  /** Best first. The steps alone give no probabilities. */
  readonly aspect: readonly { readonly value: string; readonly probability?: number }[];
}

interface Classifier {
  readonly labels: readonly string[];
  /** By feature, a weight for each label. */
  readonly weights: Readonly<Record<string, readonly number[]>>;
}

/** models/aspect.json */
export type AspectModel = Readonly<Record<'event' | 'aspect', Classifier>>;

export const EVEN_ODDS = 0.5;

/** What is offered beside the steps' answer. */
const COMMON_ASPECTS = ['performance', 'state', 'activity', 'process'];
/** The encoder's probability for an aspect that it leaves out. */
const LEAST_PROBABILITY = 0.001;

export async function loadAspectModel(inference: Inference): Promise<AspectModel> {
  return (await inference.metadata('aspect')) as AspectModel;
}

/** Without a model, the guidelines' decision steps answer alone. */
export function judgeEvent(mention: Mention, model?: AspectModel): Judgement {
  const { event, aspect } = model ? byModel(mention, model) : bySteps(mention);
  if (!mayBeEvent(mention.concept)) return { event: 0, aspect };
  // Graphs seldom give a plain noun an aspect, so only the encoder has learnt which of them are events.
  return { event: isRoleset(mention.concept) ? event : eventChanceOf(mention.word), aspect };
}

/** The encoder's answer for a word, unless it also takes the word for somebody, as "the startup hired her". */
export function eventChanceOf(word: Word | undefined): number {
  return word?.event && !isAgent(word) ? word.event.probability : 0;
}

export function isAgent({ entity }: Word): boolean {
  return entity === 'person' || entity === 'organization';
}

function byModel(mention: Mention, model: AspectModel): Judgement {
  const features = featuresOf(mention);
  const event = probabilityOf(rank(model.event.labels, scoresOf(model.event, features)), 'event');
  const clause = clauseOf(mention);
  // The word of a concept such as `have-role-91` is not what has the aspect, and a bare participle names a result.
  const isOfWord = verbClassOf(mention, clause) !== 'abstract' && clause.form !== 'participle';
  const fromWord = isOfWord ? mention.word?.event?.aspects : undefined;
  return { event, aspect: rank(model.aspect.labels, averaged(model.aspect, features, fromWord)) };
}

/** The steps' classifier and the encoder have an equal say. */
function averaged(classifier: Classifier, features: Features, fromWord: readonly Scored[] | undefined): number[] {
  return scoresOf(classifier, features).map((score, at) =>
    fromWord ? (score + Math.log(probabilityOf(fromWord, classifier.labels[at]!) || LEAST_PROBABILITY)) / 2 : score,
  );
}

function scoresOf({ labels, weights }: Classifier, features: Features): number[] {
  const entries = Object.entries(features);
  return labels.map((_, at) => entries.reduce((sum, [name, value]) => sum + value * (weights[name]?.[at] ?? 0), 0));
}

function bySteps(mention: Mention): Judgement {
  const clause = clauseOf(mention);
  const aspects = new Set([aspectBySteps(mention, clause), ...COMMON_ASPECTS]);
  return { event: Number(isEventBySteps(mention, clause)), aspect: [...aspects].map((value) => ({ value })) };
}
