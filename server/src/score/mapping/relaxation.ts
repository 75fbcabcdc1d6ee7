import { Forest, type PricedLink } from './forest';
import { NONE, type Pairs } from './problem';

/** How much of its last direction a price keeps, which stops it from zigzagging. */
const MOMENTUM = 0.4;

/**
 * An upper bound on the worth of every mapping, by Lagrangian relaxation. Along a forest, dynamic programming finds the
 * best choice of pairs, but that may take a column twice. So breaking a constraint has a price. Any prices give a
 * bound, and `tighten` moves them so that it falls.
 */
export class Relaxation {
  /** For each row, its pair in the last solution, or `NONE`. */
  readonly chosen: Int32Array;
  /** What each pair adds to that solution, with the rows below it. */
  readonly value: Float64Array;
  readonly forest: Forest;
  private readonly prices: Float64Array;
  /** By how much the last solution breaks each constraint. */
  private readonly excess: Int32Array;
  private readonly direction: Float64Array;
  private readonly bestOfRow: Float64Array;
  private readonly bonus: Float64Array;

  constructor(private readonly pairs: Pairs) {
    this.forest = new Forest(pairs);
    const constraints = this.forest.free + 1;
    this.prices = new Float64Array(constraints);
    this.direction = new Float64Array(constraints);
    this.excess = new Int32Array(constraints);
    this.value = new Float64Array(pairs.count);
    this.bonus = new Float64Array(pairs.count);
    this.chosen = new Int32Array(pairs.rows);
    this.bestOfRow = new Float64Array(pairs.rows);
  }

  /** The bound on the mappings that have none of the banned pairs. */
  solve(isBanned: Uint8Array): number {
    const { value, prices, forest } = this;
    const { columns, worth, columnOf } = this.pairs;
    const { owners, loose, order } = forest;
    let bound = 0;
    for (let column = 0; column < columns; column++) bound += prices[column]!;
    for (let pair = 0; pair < value.length; pair++)
      value[pair] = isBanned[pair] ? -Infinity : worth[pair]! - prices[columnOf[pair]!]!;
    for (let at = 0; at < owners.length; at++) value[owners[at]!]! += prices[columns + at]!;
    for (const link of loose) if (this.pays(link, isBanned)) value[link.pair]! += this.profitOf(link);
    for (let at = order.length - 1; at >= 0; at--) bound += this.passUp(order[at]!);
    this.choose(isBanned);
    return bound;
  }

  /** Whether the last solution takes the pair's column more than once. */
  isContested(pair: number): boolean {
    return this.excess[this.pairs.columnOf[pair]!]! > 0;
  }

  /** A subgradient step that aims to lower the bound by so much. False if the last solution is a mapping that attains it. */
  tighten(amount: number): boolean {
    const { prices, excess, direction } = this;
    const { free } = this.forest;
    let [squares, isSlack] = [0, false];
    for (let at = 0; at < free; at++) {
      const wish = excess[at]! + MOMENTUM * direction[at]!;
      direction[at] = prices[at] ? wish : Math.max(0, wish);
      squares += direction[at]! * direction[at]!;
      isSlack ||= prices[at] ? excess[at] !== 0 : excess[at]! > 0;
    }
    const step = squares && amount / squares;
    for (let at = 0; at < free; at++) prices[at] = Math.max(0, prices[at]! + step * direction[at]!);
    return isSlack;
  }

  /** The row's best value by itself. Each pair of its parent gains what a link from here would add to that. */
  private passUp(row: number): number {
    const { value, bonus, chosen } = this;
    const { firstOfRow } = this.pairs;
    let best = 0;
    chosen[row] = NONE;
    for (let pair = firstOfRow[row]!; pair < firstOfRow[row + 1]!; pair++)
      if (value[pair]! > best) best = value[(chosen[row] = pair)]!;
    const links = this.forest.upward[row]!;
    for (const link of links) {
      const gain = value[link.pair]! + this.profitOf(link) - best - bonus[link.partner]!;
      if (gain <= 0) continue;
      bonus[link.partner]! += gain;
      value[link.partner]! += gain;
    }
    for (const link of links) bonus[link.partner] = 0;
    return (this.bestOfRow[row] = best);
  }

  /** From the top down, a row leaves its best pair for one that is better with the link to its parent's. */
  private choose(isBanned: Uint8Array): void {
    const { value, chosen, excess } = this;
    const { columns, columnOf, rowOf } = this.pairs;
    const { order, parentOf, upward, loose, owners } = this.forest;
    excess.fill(-1, 0, columns).fill(0, columns);
    for (const row of order) {
      let best = this.bestOfRow[row]!;
      let taken: PricedLink | undefined;
      for (const link of upward[row]!) {
        if (link.partner !== chosen[parentOf[row]!] || value[link.pair]! + this.profitOf(link) <= best) continue;
        best = value[link.pair]! + this.profitOf(link);
        taken = link;
      }
      if (taken) chosen[row] = taken.pair;
      if (taken) this.count(taken);
      if (chosen[row] !== NONE) excess[columnOf[chosen[row]!]!]!++;
    }
    for (const link of loose)
      if (chosen[rowOf[link.pair]!] === link.pair && this.pays(link, isBanned)) this.count(link);
    for (let at = 0; at < owners.length; at++) if (chosen[rowOf[owners[at]!]!] === owners[at]) excess[columns + at]!--;
  }

  private count({ ownPrice, partnerPrice }: PricedLink): void {
    this.excess[ownPrice]!++;
    this.excess[partnerPrice]!++;
  }

  private pays(link: PricedLink, isBanned: Uint8Array): boolean {
    return !isBanned[link.partner] && this.profitOf(link) > 0;
  }

  private profitOf({ worth, ownPrice, partnerPrice }: PricedLink): number {
    return worth - this.prices[ownPrice]! - this.prices[partnerPrice]!;
  }
}
