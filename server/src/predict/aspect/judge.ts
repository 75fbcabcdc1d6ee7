import { isRoleset } from '../../graph/nodes';
import type { Inference } from '../../language/inference';
import { softmax } from '../../language/numbers';
import type { Scored as Option } from '../../language/scored';
import { clauseOf, type Mention } from './clause';
import { featuresOf } from './features';
import { aspectBySteps, isEventBySteps, mayBeEvent, strengthBySteps, verbClassOf } from './steps';

export type { Mention } from './clause';

export interface Judgement {
  /** The probability that the mention is an event, which has an aspect and a modal strength. */
  readonly event: number;
  /** Best first. */
  readonly aspect: readonly Option[];
  readonly modalStrength: readonly Option[];
}

interface Classifier {
  readonly labels: readonly string[];
  /** By feature, a weight for each label. */
  readonly weights: Readonly<Record<string, readonly number[]>>;
}

/** models/aspect.json */
export interface AspectModel extends Readonly<Record<'event' | 'aspect' | 'strength', Classifier>> {
  /** What PropBank says of each roleset, between spaces. */
  readonly frames: Readonly<Record<string, string>>;
}

/** For the steps alone: about how often they are right, and the answers to offer beside theirs. */
const STEPS = {
  aspect: { sureness: 0.6, labels: ['performance', 'state', 'activity', 'process'] },
  abstractAspect: { sureness: 0.95, labels: ['state', 'performance'] },
  strength: { sureness: 0.9, labels: ['full', 'partial', 'neutral'] },
};

export async function loadAspectModel(inference: Inference): Promise<AspectModel> {
  return (await inference.metadata('aspect')) as AspectModel;
}

/** Without a model, the guidelines' decision steps answer alone. */
export function judgeEvent(mention: Mention, model?: AspectModel): Judgement {
  const { event, aspect, strength } = model ? byModel(mention, model) : bySteps(mention);
  const polarity = mention.isNegated ? 'negative' : 'affirmative';
  return {
    // AMR has no roleset for "landslide", so the model has not seen such a concept as an event.
    event: !mayBeEvent(mention.concept) ? 0 : isRoleset(mention.concept) ? event : 1,
    aspect,
    modalStrength: strength.map(({ value, probability }) => ({ value: `${value}-${polarity}`, probability })),
  };
}

export function frameClasses(frames: AspectModel['frames'], concept: string): string[] {
  return Object.hasOwn(frames, concept) ? frames[concept]!.split(' ') : [];
}

interface Answers {
  readonly event: number;
  readonly aspect: Option[];
  readonly strength: Option[];
}

function byModel(mention: Mention, model: AspectModel): Answers {
  const features = featuresOf(mention, frameClasses(model.frames, mention.concept));
  const rank = ({ labels, weights }: Classifier): Option[] => {
    const scores = labels.map((_, at) => features.reduce((sum, feature) => sum + (weights[feature]?.[at] ?? 0), 0));
    const options = softmax(scores).map((probability, at) => ({ value: labels[at]!, probability }));
    return options.sort((a, b) => b.probability - a.probability);
  };
  const event = rank(model.event).find(({ value }) => value === 'event')?.probability ?? 0;
  return { event, aspect: rank(model.aspect), strength: rank(model.strength) };
}

function bySteps(mention: Mention): Answers {
  const clause = clauseOf(mention);
  const rank = (best: string, { sureness, labels }: typeof STEPS.aspect): Option[] => {
    const others = labels.filter((label) => label !== best);
    return [
      { value: best, probability: sureness },
      ...others.map((value) => ({ value, probability: (1 - sureness) / others.length })),
    ];
  };
  return {
    event: Number(isEventBySteps(mention, clause)),
    aspect: rank(
      aspectBySteps(mention, clause),
      verbClassOf(mention, clause) === 'abstract' ? STEPS.abstractAspect : STEPS.aspect,
    ),
    strength: rank(strengthBySteps(mention, clause), STEPS.strength),
  };
}
