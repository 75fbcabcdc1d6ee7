import { softmax } from '../../../language/numbers';
import type { Scored } from '../../../language/scored';
import { own } from '../../../text/tables';

/** For each option, the named signs that speak for or against it, with their strengths. */
export type Candidates = Map<string, Map<string, number>>;

/** By sign. They weigh what the encoder says against the lexicon, the corpora's counts and the rules. */
export type Weights = Readonly<Record<string, number>>;

export interface Ranker {
  readonly weights: Weights;
  /** A logistic regression for the chance that the best candidate is right. The answer may be none of them. */
  readonly chances: Weights;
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

export function rank(candidates: Candidates, ranker: Ranker): Scored[] {
  const { options, evidence } = compare(candidates, ranker);
  const chance = 1 / (1 + Math.exp(-scoreOf(evidence, ranker.chances)));
  const reach = Math.min(1, chance / (options[0]?.probability ?? 1));
  return options.map(({ value, probability }) => ({ value, probability: reach * probability }));
}

/** Each candidate's share among the candidates, and the signs that the best one is right. */
export function compare(
  candidates: Candidates,
  { weights }: Ranker,
): { options: Scored[]; evidence: Map<string, number> } {
  const shares = softmax(Array.from(candidates.values(), (signs) => scoreOf(signs, weights)));
  const options = Array.from(candidates.keys(), (value, at) => ({ value, probability: shares[at]! })).sort(
    (a, b) => b.probability - a.probability,
  );
  const [best] = options;
  const evidence = new Map(best && candidates.get(best.value)).set('bias', 1);
  return { options, evidence: evidence.set('doubt', strengthOf(1 - (best?.probability ?? 1))) };
}

function scoreOf(signs: ReadonlyMap<string, number>, weights: Weights): number {
  let sum = 0;
  signs.forEach((strength, sign) => (sum += strength * (own(weights, sign) ?? 0)));
  return sum;
}
