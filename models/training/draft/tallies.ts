import type { Tally } from '../../../server/src/score/tally';

/** F1 or accuracy, by row and measure. */
export class Tallies {
  private readonly rows = new Map<string, Map<string, [right: number, total: number]>>();

  count(row: string, measure: string, right: number, total = 1): void {
    const cells = this.rows.get(row) ?? new Map<string, [number, number]>();
    const [earlierRight, earlierTotal] = cells.get(measure) ?? [0, 0];
    this.rows.set(row, cells.set(measure, [earlierRight + right, earlierTotal + total]));
  }

  match(row: string, measure: string, { matched, inA, inB }: Tally): void {
    this.count(row, measure, matched, (inA + inB) / 2);
  }

  print(): void {
    const share = ([right, total]: [number, number]): string =>
      `${((100 * right) / total).toFixed(1)} of ${Math.round(total)}`;
    const rows = [...this.rows].sort(([a], [b]) => a.localeCompare(b));
    console.table(
      Object.fromEntries(
        rows.map(([row, cells]) => [row, Object.fromEntries([...cells].map(([name, cell]) => [name, share(cell)]))]),
      ),
    );
  }
}
