/**
 * The search behind Smatch: pair each of `rows` variables with at most one of `columns` so that most triples match.
 * A cell, `row * columns + column`, stands for one such pair.
 */
export interface MappingProblem {
  readonly rows: number;
  readonly columns: number;
  /** The triples that a cell matches by itself. */
  readonly alone: Int32Array;
  /** For each cell, the cells together with which it matches one more triple. */
  readonly partners: readonly (number[] | undefined)[];
  /** No mapping can match more than this. */
  readonly bound: number;
}

const NONE = -1;
const KICKS_PER_ROW = 3;
const MAX_KICKS = 300;

/** Hill climbing, kicked out of each local optimum in a fixed pseudo-random order, so the result never varies. */
export function bestMapping(problem: MappingProblem): Int32Array {
  const search = new Search(problem);
  search.climb();
  let best = search.columnOf.slice();
  let bestScore = search.score;
  let seed = 1;
  const pick = <T>(items: readonly T[]): T => items[(seed = (seed * 48271) % 0x7fffffff) % items.length]!;

  const paired = search.cells.filter((cell) => problem.partners[cell]);
  const kicks = paired.length ? Math.min(MAX_KICKS, KICKS_PER_ROW * problem.rows) : 0;
  for (let kick = 0; kick < kicks && bestScore < problem.bound; kick++) {
    const cell = pick(paired);
    search.force(cell);
    search.force(pick(problem.partners[cell]!));
    search.climb(cell);
    search.climb();
    if (search.score >= bestScore) [best, bestScore] = [search.columnOf.slice(), search.score];
    else search.restore(best);
  }
  return best;
}

class Search {
  score = 0;
  readonly columnOf: Int32Array;
  /** The cells that can match anything at all. */
  readonly cells: number[] = [];
  private readonly rowOf: Int32Array;
  /** What each cell would match, given the rest of the current mapping. */
  private readonly worth: Int32Array;

  constructor(private readonly problem: MappingProblem) {
    this.columnOf = new Int32Array(problem.rows).fill(NONE);
    this.rowOf = new Int32Array(problem.columns).fill(NONE);
    this.worth = problem.alone.slice();
    for (let cell = 0; cell < this.worth.length; cell++) {
      if (problem.alone[cell] || problem.partners[cell]) this.cells.push(cell);
    }
    this.startFromSimilarNodes();
  }

  /** Takes every step that helps, without giving up the `pinned` cell, until none is left. */
  climb(pinned = NONE): void {
    const { columns } = this.problem;
    const pinnedRow = pinned === NONE ? NONE : Math.floor(pinned / columns);
    const pinnedColumn = pinned === NONE ? NONE : pinned % columns;
    for (let improved = true; improved;) {
      improved = false;
      for (const cell of this.cells) {
        if (!this.worth[cell]) continue;
        const row = Math.floor(cell / columns);
        const column = cell - row * columns;
        if (row === pinnedRow || column === pinnedColumn || this.gain(row, column) <= 0) continue;
        this.force(cell);
        improved = true;
      }
    }
  }

  /** Chooses a cell. The row that loses its column gets the one that was freed. */
  force(cell: number): void {
    const row = Math.floor(cell / this.problem.columns);
    const column = cell % this.problem.columns;
    const [freed, rival] = [this.columnOf[row]!, this.rowOf[column]!];
    if (rival === row) return;
    this.release(row);
    this.release(rival);
    this.assign(row, column);
    this.assign(rival, freed);
  }

  restore(mapping: Int32Array): void {
    for (let row = 0; row < mapping.length; row++) if (this.columnOf[row] !== mapping[row]) this.release(row);
    for (let row = 0; row < mapping.length; row++) if (this.columnOf[row] === NONE) this.assign(row, mapping[row]!);
  }

  private startFromSimilarNodes(): void {
    const { alone, partners, columns } = this.problem;
    const promise = (cell: number): number =>
      4 * alone[cell]! + (partners[cell] ?? []).reduce((sum, partner) => sum + Math.sign(alone[partner]!), 0);
    const ranked = this.cells.filter((cell) => alone[cell]).map((cell) => ({ cell, promise: promise(cell) }));
    for (const { cell } of ranked.sort((a, b) => b.promise - a.promise)) {
      if (this.columnOf[Math.floor(cell / columns)] === NONE && this.rowOf[cell % columns] === NONE) this.force(cell);
    }
  }

  private gain(row: number, column: number): number {
    const { columns } = this.problem;
    const freed = this.columnOf[row]!;
    const rival = this.rowOf[column]!;
    if (rival === row) return 0;
    let gain = this.worth[row * columns + column]!;
    if (freed !== NONE) gain -= this.worth[row * columns + freed]!;
    if (rival !== NONE) gain -= this.worth[rival * columns + column]!;
    if (freed === NONE || rival === NONE) return gain;
    // A triple between the two rows was subtracted twice above, or has not been counted yet.
    gain += this.worth[rival * columns + freed]! + this.shared(row * columns + freed, rival * columns + column);
    return gain + this.shared(row * columns + column, rival * columns + freed);
  }

  private shared(cell: number, other: number): number {
    const partners = this.problem.partners[cell];
    let count = 0;
    if (partners) for (const partner of partners) if (partner === other) count++;
    return count;
  }

  private assign(row: number, column: number): void {
    if (row === NONE || column === NONE) return;
    this.columnOf[row] = column;
    this.rowOf[column] = row;
    this.count(row * this.problem.columns + column, 1);
  }

  private release(row: number): void {
    const column = this.columnOf[row] ?? NONE;
    if (column === NONE) return;
    this.columnOf[row] = this.rowOf[column] = NONE;
    this.count(row * this.problem.columns + column, -1);
  }

  private count(cell: number, sign: number): void {
    this.score += sign * this.worth[cell]!;
    const partners = this.problem.partners[cell];
    if (partners) for (const partner of partners) this.worth[partner]! += sign;
  }
}
