import { argmax, softmax } from './numbers';
import type { Scored } from './scored';

/** models/semantics.json */
export interface SemanticLabels {
  readonly labels: Readonly<Record<string, readonly string[]>>;
  /** By task, what its scores are divided by, so that its probabilities can be trusted. */
  readonly temperatures: Readonly<Record<string, number>>;
}

/** Answers less likely than this are left out, unless there is no other. */
const NEGLIGIBLE = 0.002;

/** The values with their probabilities, the likeliest first. `scores` may be padded at its end. */
export function rank<Value>(values: readonly Value[], scores: ArrayLike<number>, temperature = 1): Scored<Value>[] {
  const tempered: number[] = [];
  for (let at = 0; at < values.length; at++) tempered.push(scores[at]! / temperature);
  const probabilities = softmax(tempered);
  const least = Math.min(NEGLIGIBLE, probabilities[argmax(probabilities)]!);
  const answers: Scored<Value>[] = [];
  for (let at = 0; at < values.length; at++)
    if (probabilities[at]! >= least) answers.push({ value: values[at]!, probability: probabilities[at]! });
  return answers.length > 1 ? answers.sort((a, b) => b.probability - a.probability) : answers;
}

export function probabilityOf<Value>(answers: readonly Scored<Value>[] | undefined, value: Value): number {
  return answers?.find((answer) => answer.value === value)?.probability ?? 0;
}
