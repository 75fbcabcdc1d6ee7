import { NONE, otherEnd, type Link, type Pairs } from './problem';

/** A link with the two constraints that it counts against, as places in the list of prices. */
export interface PricedLink extends Link {
  readonly ownPrice: number;
  readonly partnerPrice: number;
}

/** A spanning forest over the rows, and the constraints that a solution found along it may break. */
export class Forest {
  /** Each row comes after its parent. */
  readonly order: number[] = [];
  readonly parentOf: Int32Array;
  /** For each row, the links from its pairs to its parent's. */
  readonly upward: PricedLink[][];
  /** The links between rows that are not parent and child, which reentrancies give. */
  readonly loose: PricedLink[] = [];
  /**
   * The first constraints are that each column is taken once. Each further one is that a pair has one link to a column
   * at most, and none unless the pair is taken. These are their pairs.
   */
  readonly owners: number[] = [];
  /** Their places, by pair and column. */
  private readonly places = new Map<number, number>();

  constructor(private readonly pairs: Pairs) {
    const { rows, rowOf, linksOf } = pairs;
    this.parentOf = new Int32Array(rows).fill(NONE);
    this.upward = Array.from({ length: rows }, () => []);
    this.grow();
    this.constrain();
    linksOf.forEach((links, pair) => {
      for (const link of links) {
        const partner = otherEnd(link, pair);
        const isUpward = this.parentOf[rowOf[pair]!] === rowOf[partner];
        if (!isUpward && !this.isLoose(pair, partner)) continue;
        const [ownPrice, partnerPrice] = [this.placeOf(pair, partner), this.placeOf(partner, pair)];
        const priced = { pair, partner, worth: link.worth, ownPrice, partnerPrice };
        (isUpward ? this.upward[rowOf[pair]!]! : this.loose).push(priced);
      }
    });
  }

  /** The place after the last constraint. Its price stays 0, and serves for links that can break none. */
  get free(): number {
    return this.pairs.columns + this.owners.length;
  }

  private grow(): void {
    const { rows, rowOf, firstOfRow, linksOf } = this.pairs;
    const isPlaced = new Uint8Array(rows);
    const place = (row: number, parent: number): void => {
      if (isPlaced[row]) return;
      isPlaced[row] = 1;
      this.parentOf[row] = parent;
      this.order.push(row);
    };
    for (let root = 0, next = 0; root < rows; root++) {
      for (place(root, NONE); next < this.order.length; next++) {
        const row = this.order[next]!;
        for (let pair = firstOfRow[row]!; pair < firstOfRow[row + 1]!; pair++)
          for (const link of linksOf[pair]!) place(rowOf[otherEnd(link, pair)]!, row);
      }
    }
  }

  /** Lists only the constraints that a solution can break. */
  private constrain(): void {
    const { columns, columnOf, linksOf } = this.pairs;
    const lastLinked = new Int32Array(columns).fill(NONE);
    linksOf.forEach((links, pair) => {
      for (const link of links) {
        const partner = otherEnd(link, pair);
        const isNeeded = lastLinked[columnOf[partner]!] === pair || this.isLoose(partner, pair);
        lastLinked[columnOf[partner]!] = pair;
        const key = this.keyOf(pair, partner);
        if (isNeeded && !this.places.has(key)) this.places.set(key, columns + this.owners.push(pair) - 1);
      }
    });
  }

  /** Such a link counts for its later pair, and only a constraint ties it to the earlier one. */
  private isLoose(pair: number, partner: number): boolean {
    const [row, other] = [this.pairs.rowOf[pair]!, this.pairs.rowOf[partner]!];
    return row > other && this.parentOf[row] !== other && this.parentOf[other] !== row;
  }

  private placeOf(pair: number, partner: number): number {
    return this.places.get(this.keyOf(pair, partner)) ?? this.free;
  }

  private keyOf(pair: number, partner: number): number {
    return pair * this.pairs.columns + this.pairs.columnOf[partner]!;
  }
}
