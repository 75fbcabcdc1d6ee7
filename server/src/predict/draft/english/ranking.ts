import { softmax } from '../../../language/numbers';
import type { Scored } from '../../../language/scored';
import { own } from '../../../text/tables';

/** For each option, the named signs that speak for or against it, with their strengths. */
export type Candidates = Map<string, Map<string, number>>;

/** By sign. They weigh what the encoder says against the lexicon, the corpora's counts and the rules. */
export type Weights = Readonly<Record<string, number>>;

export interface Ranker {
  readonly weights: Weights;
  /** How often the right answer is among the candidates at all. Their probabilities add up to this. */
  readonly reach: number;
}

/** Keeps the logarithm of a probability that a model rounds to nothing within bounds. */
const FLOOR = 0.002;

/** The option's signs, to be added to. Asking makes it a candidate. */
export function signsOf(candidates: Candidates, option: string): Map<string, number> {
  if (!candidates.has(option)) candidates.set(option, new Map());
  return candidates.get(option)!;
}

/** 0 for an option that a model did not list, and 1 for one that it is sure of. */
export function strengthOf(probability: number): number {
  return 1 - Math.log(probability + FLOOR) / Math.log(FLOOR);
}

export function rank(candidates: Candidates, { weights, reach }: Ranker): Scored[] {
  const scores = Array.from(candidates.values(), (signs) => {
    let sum = 0;
    signs.forEach((strength, sign) => (sum += strength * (own(weights, sign) ?? 0)));
    return sum;
  });
  const probabilities = softmax(scores);
  return Array.from(candidates.keys(), (value, at) => ({ value, probability: reach * probabilities[at]! })).sort(
    (a, b) => b.probability - a.probability,
  );
}
