/**
 * The search behind Smatch: pair each of `rows` variables with at most one of `columns` so that most triples match.
 * A cell, `row * columns + column`, stands for one such pair.
 */
export interface MappingProblem {
  readonly rows: number;
  readonly columns: number;
  /** The cells that match a triple by themselves, once for each triple. */
  readonly singles: readonly number[];
  /** The cells that match a triple together, two by two. */
  readonly couples: readonly number[];
  /** Cells that decide between mappings with equally many triples, at most one in each row. */
  readonly favourites: readonly number[];
  /** No mapping can match more than this. */
  readonly bound: number;
}

const NONE = -1;
const NO_CELL = -2;
/** What a triple is worth, where a favourite is worth 1. */
const TRIPLE = 4096;
const KICKS_PER_ROW = 10;
const KICKS_PER_COUPLE = 4;

/** Hill climbing, kicked out of each local optimum in a fixed pseudo-random order, so the result never varies. */
export function bestMapping(problem: MappingProblem): Int32Array {
  const { rows, couples, bound, favourites } = problem;
  const search = new Search(problem);
  const best = search.columnOf.slice();
  let bestScore = search.score;
  let seed = 1;
  const kicks = Math.min(KICKS_PER_COUPLE * (couples.length / 2), KICKS_PER_ROW * rows);
  for (let kick = 0; kick < kicks && bestScore < bound * TRIPLE + favourites.length; kick++) {
    seed = (Math.imul(seed, 1103515245) + 12345) & 0x7fffffff;
    const at = (seed >> 8) % couples.length;
    search.kick(couples[at]!, couples[at ^ 1]!);
    if (search.score < bestScore) {
      search.restore(best);
    } else {
      best.set(search.columnOf);
      bestScore = search.score;
    }
  }
  return best;
}

class Search {
  score = 0;
  readonly columnOf: Int32Array;
  private readonly rowOf: Int32Array;
  private readonly columns: number;
  /** What each cell would match, given the rest of the current mapping. */
  private readonly worth: Int32Array;
  /** Each cell's places in `couples`, as linked lists; `place ^ 1` is then its partner's. */
  private readonly firstPlace: Int32Array;
  private readonly nextPlace: Int32Array;
  private readonly couples: readonly number[];
  /** The cells that the latest steps have made worth another look. */
  private readonly agenda: number[] = [];
  private pending = 0;

  constructor({ rows, columns, singles, couples, favourites }: MappingProblem) {
    this.columns = columns;
    this.couples = couples;
    this.columnOf = new Int32Array(rows).fill(NONE);
    this.rowOf = new Int32Array(columns).fill(NONE);
    this.worth = new Int32Array(rows * columns);
    this.firstPlace = new Int32Array(rows * columns).fill(NONE);
    this.nextPlace = new Int32Array(couples.length);
    for (const cell of singles) this.worth[cell]! += TRIPLE;
    for (const cell of favourites) this.worth[cell]!++;
    for (let place = 0; place < couples.length; place++) {
      this.nextPlace[place] = this.firstPlace[couples[place]!]!;
      this.firstPlace[couples[place]!] = place;
    }
    // Taken from the end: each cell that matches by itself seeds a region, which grows along matching edges.
    for (let at = singles.length - 1; at >= 0; at--) this.schedule(singles[at]!);
    for (const cell of favourites) this.schedule(cell);
    this.climb(NONE, NONE);
  }

  /** Imposes one matching edge, lets the rest adapt to it, and then lets go of it. */
  kick(cell: number, partner: number): void {
    this.choose(cell);
    this.choose(partner);
    this.climb(cell, partner);
    this.reconsider(Math.floor(cell / this.columns), cell % this.columns);
    this.reconsider(Math.floor(partner / this.columns), partner % this.columns);
    this.climb(NONE, NONE);
  }

  restore(mapping: Int32Array): void {
    for (let row = 0; row < mapping.length; row++) if (this.columnOf[row] !== mapping[row]) this.release(row);
    for (let row = 0; row < mapping.length; row++) if (this.columnOf[row] === NONE) this.assign(row, mapping[row]!);
    this.pending = 0;
  }

  private climb(pinned: number, alsoPinned: number): void {
    const { columns, columnOf, rowOf } = this;
    while (this.pending > 0) {
      const cell = this.agenda[--this.pending]!;
      const row = (cell / columns) | 0;
      const column = cell - row * columns;
      const ownCell = columnOf[row] === NONE ? NO_CELL : row * columns + columnOf[row]!;
      const rivalCell = rowOf[column] === NONE ? NO_CELL : rowOf[column]! * columns + column;
      if (ownCell === pinned || ownCell === alsoPinned || rivalCell === pinned || rivalCell === alsoPinned) continue;
      if (this.gain(row, column) > 0) this.choose(cell);
    }
  }

  /** The row that loses its column gets the one that was freed. */
  private choose(cell: number): void {
    const row = (cell / this.columns) | 0;
    const column = cell - row * this.columns;
    const freed = this.columnOf[row]!;
    const rival = this.rowOf[column]!;
    if (rival === row) return;
    this.release(row);
    if (rival !== NONE) this.release(rival);
    this.assign(row, column);
    this.assign(rival, freed);
    this.reconsider(rival, freed);
  }

  private schedule(cell: number): void {
    this.agenda[this.pending++] = cell;
  }

  private reconsider(row: number, column: number): void {
    const { columns, worth } = this;
    if (row !== NONE)
      for (let cell = row * columns; cell < (row + 1) * columns; cell++) if (worth[cell]) this.schedule(cell);
    if (column !== NONE)
      for (let cell = column; cell < worth.length; cell += columns) if (worth[cell]) this.schedule(cell);
  }

  private gain(row: number, column: number): number {
    const { columns, worth } = this;
    const freed = this.columnOf[row]!;
    const rival = this.rowOf[column]!;
    if (rival === row) return 0;
    let gain = worth[row * columns + column]!;
    if (freed !== NONE) gain -= worth[row * columns + freed]!;
    if (rival !== NONE) gain -= worth[rival * columns + column]!;
    if (freed === NONE || rival === NONE) return gain;
    // A triple between the two rows was subtracted twice above, or has not been counted yet.
    gain += worth[rival * columns + freed]! + this.shared(row * columns + freed, rival * columns + column);
    return gain + this.shared(row * columns + column, rival * columns + freed);
  }

  private shared(cell: number, other: number): number {
    let count = 0;
    for (let place = this.firstPlace[cell]!; place !== NONE; place = this.nextPlace[place]!) {
      if (this.couples[place ^ 1] === other) count += TRIPLE;
    }
    return count;
  }

  private assign(row: number, column: number): void {
    if (row === NONE || column === NONE) return;
    this.columnOf[row] = column;
    this.rowOf[column] = row;
    this.count(row * this.columns + column, 1);
  }

  private release(row: number): void {
    const column = this.columnOf[row]!;
    if (column === NONE) return;
    this.columnOf[row] = this.rowOf[column] = NONE;
    this.count(row * this.columns + column, -1);
  }

  private count(cell: number, sign: 1 | -1): void {
    this.score += sign * this.worth[cell]!;
    for (let place = this.firstPlace[cell]!; place !== NONE; place = this.nextPlace[place]!) {
      const partner = this.couples[place ^ 1]!;
      this.worth[partner]! += sign * TRIPLE;
      if (sign > 0) this.schedule(partner);
    }
  }
}
