/** How many items two annotations have, and how many they share. */
export interface Tally {
  readonly matched: number;
  /** Where a score gives partial credit, B's items can earn another sum than A's. */
  readonly matchedInB?: number;
  readonly inA: number;
  readonly inB: number;
}

/** Precision is A's, with B as the reference. */
export interface Score extends Tally {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** A layer of annotation that one side lacks altogether has no score. */
export interface AbsentLayer extends Tally {
  readonly absentFrom: 'A' | 'B' | 'both';
  readonly precision: null;
  readonly recall: null;
  readonly f1: null;
}

export type LayerScore = Score | AbsentLayer;

export function scoreOf(tallies: readonly Tally[]): Score {
  const sum = (count: (tally: Tally) => number): number => tallies.reduce((total, tally) => total + count(tally), 0);
  const [matched, inA, inB] = [sum((each) => each.matched), sum((each) => each.inA), sum((each) => each.inB)];
  // Two empty annotations agree.
  const share = (part: number, whole: number): number => (whole ? part / whole : Number(inA === inB));
  const [precision, recall] = [
    share(matched, inA),
    share(
      sum((each) => each.matchedInB ?? each.matched),
      inB,
    ),
  ];
  const f1 = precision + recall && (2 * precision * recall) / (precision + recall);
  return { matched, inA, inB, precision, recall, f1 };
}

export function layerScoreOf(tallies: readonly Tally[]): LayerScore {
  const score = scoreOf(tallies);
  if (score.inA && score.inB) return score;
  return { ...score, precision: null, recall: null, f1: null, absentFrom: score.inA ? 'B' : score.inB ? 'A' : 'both' };
}

export function countShared(a: ReadonlySet<string>, b: ReadonlySet<string>): Tally {
  return { matched: [...a].filter((item) => b.has(item)).length, inA: a.size, inB: b.size };
}
