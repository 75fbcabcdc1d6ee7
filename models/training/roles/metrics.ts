export interface Outcome {
  readonly gold: string;
  readonly role: string;
  readonly probability: number | null;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function deviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

export function accuracy(outcomes: readonly Outcome[]): number {
  return mean(outcomes.map(({ gold, role }) => Number(gold === role)));
}

export function labelsOf(outcomes: readonly Outcome[]): string[] {
  return [...new Set(outcomes.map(({ gold }) => gold))].sort();
}

export function support(outcomes: readonly Outcome[], label: string): number {
  return outcomes.filter(({ gold }) => gold === label).length;
}

export function f1(outcomes: readonly Outcome[], label: string): number {
  const chosen = outcomes.filter(({ role }) => role === label);
  return (2 * support(chosen, label)) / (chosen.length + support(outcomes, label));
}

export function macroF1(outcomes: readonly Outcome[]): number {
  return mean(labelsOf(outcomes).map((label) => f1(outcomes, label)));
}

export function weightedF1(outcomes: readonly Outcome[]): number {
  const parts = labelsOf(outcomes).map((label) => f1(outcomes, label) * support(outcomes, label));
  return parts.reduce((sum, part) => sum + part, 0) / outcomes.length;
}
