/** How many items two annotations have, and how many they share. */
export interface Tally {
  readonly matched: number;
  readonly inA: number;
  readonly inB: number;
}

/** Precision is A's, with B as the reference. */
export interface Score extends Tally {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export function scoreOf(tallies: readonly Tally[]): Score {
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  const [matched, inA, inB] = [sum('matched'), sum('inA'), sum('inB')];
  // Two empty annotations agree.
  const share = (part: number, whole: number): number => (whole ? part / whole : Number(inA === inB));
  return {
    matched,
    inA,
    inB,
    precision: share(matched, inA),
    recall: share(matched, inB),
    f1: share(2 * matched, inA + inB),
  };
}
