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
}

export const NONE = -1;

/** Two pairs that are worth something together. */
export interface Link {
  readonly pair: number;
  readonly partner: number;
  worth: number;
}

export function otherEnd({ pair, partner }: Link, end: number): number {
  return end === pair ? partner : pair;
}

/** The cells that can match anything, numbered row by row, and the links between them. */
export class Pairs {
  readonly rows: number;
  readonly columns: number;
  /** What a triple is worth. A favourite is worth 1, so all of them together are worth less. */
  readonly triple: number;
  /** The number of pairs and links. */
  readonly size: number;
  readonly rowOf: number[] = [];
  readonly columnOf: number[] = [];
  /** One more than there are rows. */
  readonly firstOfRow: number[] = [];
  readonly worth: number[] = [];
  /** For each pair, the links that it is at either end of. */
  readonly linksOf: Link[][] = [];

  constructor({ rows, columns, singles, couples, favourites }: MappingProblem) {
    [this.rows, this.columns, this.triple] = [rows, columns, favourites.length + 1];
    const pairAt = new Int32Array(rows * columns);
    for (const cells of [singles, couples, favourites]) for (const cell of cells) pairAt[cell] = 1;
    for (let row = 0, cell = 0; row < rows; row++) {
      this.firstOfRow.push(this.count);
      for (let column = 0; column < columns; column++, cell++) if (pairAt[cell]) pairAt[cell] = this.add(row, column);
    }
    this.firstOfRow.push(this.count);
    for (const cell of singles) this.worth[pairAt[cell]!]! += this.triple;
    for (const cell of favourites) this.worth[pairAt[cell]!]!++;
    for (let at = 0; at < couples.length; at += 2) this.link(pairAt[couples[at]!]!, pairAt[couples[at + 1]!]!);
    this.size = this.count + couples.length / 2;
  }

  get count(): number {
    return this.rowOf.length;
  }

  /** Whether no mapping can have both. */
  areRivals(pair: number, other: number): boolean {
    return pair !== other && (this.rowOf[pair] === this.rowOf[other] || this.columnOf[pair] === this.columnOf[other]);
  }

  private add(row: number, column: number): number {
    this.columnOf.push(column);
    this.worth.push(0);
    this.linksOf.push([]);
    return this.rowOf.push(row) - 1;
  }

  /** Two nodes can be joined by two roles. */
  private link(pair: number, partner: number): void {
    const [own, theirs] = [this.linksOf[pair]!, this.linksOf[partner]!];
    const isBetween = (link: Link): boolean => otherEnd(link, pair) === partner && otherEnd(link, partner) === pair;
    const known = (own.length < theirs.length ? own : theirs).find(isBetween);
    const link = known ?? { pair, partner, worth: 0 };
    link.worth += this.triple;
    if (!known) for (const links of [own, theirs]) links.push(link);
  }
}
