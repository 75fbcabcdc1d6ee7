import { NONE, otherEnd, Pairs, type MappingProblem } from './problem';
import { Relaxation } from './relaxation';

export interface Mapping {
  /** For each row, its column or -1. */
  readonly columnOf: Int32Array;
  /** False if the search met its limit before it had shown that no mapping matches more triples. */
  readonly isBest: boolean;
}

/** How long the bound is tightened before the search branches: at the start, and in a branch. */
const ROUNDS = { first: 40, later: 15 };
/** The steps begin bold, and shrink by this factor. */
const DECAY = 0.95;
/** After so many rounds, a mapping with more favourites but no more triples is no longer sought. */
const ROUNDS_FOR_TIES = 500;
/** In rounds times the size of the problem. It is about a second. */
const MOST_WORK = 5e7;
const ROUNDING = 1e-6;

/** Branch and bound. Nothing in it is random, so the result never varies. */
export function bestMapping(problem: MappingProblem): Mapping {
  const pairs = new Pairs(problem);
  const search = new Search(pairs);
  search.explore(new Uint8Array(pairs.count), ROUNDS.first);
  return { columnOf: search.best.map((pair) => pairs.columnOf[pair] ?? NONE), isBest: !search.isSpent };
}

class Search {
  /** For each row, its pair in the best mapping so far. */
  readonly best: Int32Array;
  private bestWorth = 0;
  private rounds = 0;
  private readonly relaxation: Relaxation;
  private readonly trial: Int32Array;
  private readonly isTaken: Uint8Array;

  constructor(private readonly pairs: Pairs) {
    this.relaxation = new Relaxation(pairs);
    this.best = new Int32Array(pairs.rows).fill(NONE);
    this.trial = new Int32Array(pairs.rows);
    this.isTaken = new Uint8Array(pairs.columns);
  }

  get isSpent(): boolean {
    return this.rounds * this.pairs.size > MOST_WORK;
  }

  /** Looks through the mappings that have none of the banned pairs. */
  explore(isBanned: Uint8Array, rounds: number): void {
    if (this.isSpent || this.settle(isBanned, rounds)) return;
    const { pairs } = this;
    const pair = this.pairToDecide(isBanned);
    if (pair === undefined) {
      // No pair that is left has a rival, so they make a mapping together.
      return this.mend(this.best.map((_, row) => pairs.rowOf.findIndex((each, at) => each === row && !isBanned[at])));
    }
    this.explore(
      isBanned.map((ban, other) => ban || Number(pairs.areRivals(pair, other))),
      ROUNDS.later,
    );
    this.explore(isBanned.with(pair, 1), ROUNDS.later);
  }

  /** Whether the bound comes down far enough to show that nothing better is to be found here. */
  private settle(isBanned: Uint8Array, rounds: number): boolean {
    const { relaxation } = this;
    for (let round = 0, pace = 0.8; round < rounds; round++, pace *= DECAY) {
      this.rounds++;
      const bound = relaxation.solve(isBanned) + ROUNDING;
      if (bound >= this.goal) this.mend(relaxation.chosen);
      if (bound < this.goal) return true;
      if (!relaxation.tighten(pace * (bound - this.bestWorth))) return true;
    }
    return false;
  }

  private get goal(): number {
    const { triple } = this.pairs;
    return this.rounds < ROUNDS_FOR_TIES ? this.bestWorth + 1 : (Math.floor(this.bestWorth / triple) + 1) * triple;
  }

  /** Makes a mapping of the wishes, and keeps it if it is the best. A row whose column is gone takes the best that is left. */
  private mend(wishes: Int32Array): void {
    const { trial, isTaken } = this;
    const { columnOf, firstOfRow } = this.pairs;
    const { order } = this.relaxation.forest;
    trial.fill(NONE);
    isTaken.fill(0);
    let worth = 0;
    for (const row of order)
      if (wishes[row] !== NONE && !isTaken[columnOf[wishes[row]!]!]) worth += this.take(wishes[row]!);
    for (const row of order) {
      if (trial[row] !== NONE) continue;
      let [choice, most] = [NONE, 0];
      for (let pair = firstOfRow[row]!; pair < firstOfRow[row + 1]!; pair++) {
        const gain = isTaken[columnOf[pair]!] ? 0 : this.gainOf(pair);
        if (gain > most) [choice, most] = [pair, gain];
      }
      if (most) worth += this.take(choice);
    }
    if (worth <= this.bestWorth) return;
    this.bestWorth = worth;
    this.best.set(trial);
  }

  private take(pair: number): number {
    this.trial[this.pairs.rowOf[pair]!] = pair;
    this.isTaken[this.pairs.columnOf[pair]!] = 1;
    return this.gainOf(pair);
  }

  private gainOf(pair: number): number {
    const { worth, linksOf, rowOf } = this.pairs;
    let gain = worth[pair]!;
    for (const link of linksOf[pair]!) {
      const partner = otherEnd(link, pair);
      if (this.trial[rowOf[partner]!] === partner) gain += link.worth;
    }
    return gain;
  }

  /** The most valuable pair that still has a rival, if possible one whose column the relaxation takes twice. */
  private pairToDecide(isBanned: Uint8Array): number | undefined {
    const { pairs, relaxation } = this;
    const { chosen, value } = relaxation;
    const open = [...isBanned.keys()].filter((pair) => !isBanned[pair]);
    const urgent = [...chosen]
      .filter((pair) => pair !== NONE)
      .sort((a, b) => Number(relaxation.isContested(b)) - Number(relaxation.isContested(a)) || value[b]! - value[a]!);
    return [...urgent, ...open].find((pair) => open.some((other) => pairs.areRivals(pair, other)));
  }
}
