import type { Block } from '../document/block';
import type { Splice } from '../document/document';
import { byPlace, type Finding } from './finding';

export interface Selection {
  /** In the order of the text. */
  readonly findings: Finding[];
  /** How many more are known. */
  readonly omitted: number;
}

interface Page {
  readonly findings: readonly Finding[];
  readonly errors: number;
  /** The block's first finding of each habit of the whole file. Only one block shows each. */
  readonly habits: readonly Finding[];
}

/** All findings of blocks this close to the cursor come before errors further off. */
const NEIGHBOURHOOD = 20;

/** The findings of each block, in a list that runs parallel to the document's. */
export class Ledger {
  private pages: (Page | undefined)[];
  private total = 0;
  private errors = 0;
  private readonly habitCounts = new Map<string, number>();
  /** The first finding of each habit, where that is known. */
  private readonly firstOfHabit = new Map<string, Finding>();

  constructor(blockCount: number) {
    this.pages = new Array<undefined>(blockCount).fill(undefined);
  }

  record(block: Block, all: readonly Finding[]): void {
    const findings = all.filter((finding) => !finding.isFileWide).sort(byPlace);
    const habits = all.filter((finding, at) => finding.isFileWide && all[at - 1]?.code !== finding.code);
    const errors = findings.reduce((count, { severity }) => count + Number(severity === 'error'), 0);
    this.tally(this.pages[block.index], -1);
    this.tally((this.pages[block.index] = all.length ? { findings, errors, habits } : undefined), 1);
  }

  follow({ index, removed, added }: Splice): void {
    const end = index + removed.length;
    for (let at = index; at < end; at++) this.tally(this.pages[at], -1);
    if (added.length === removed.length) this.pages.fill(undefined, index, end);
    else
      this.pages = this.pages.slice(0, index).concat(
        added.map(() => undefined),
        this.pages.slice(end),
      );
  }

  findings(block: Block): readonly Finding[] {
    const page = this.pages[block.index];
    if (!page?.habits.length) return page?.findings ?? [];
    return [...page.findings, ...page.habits.filter((habit) => this.first(habit.code) === habit)].sort(byPlace);
  }

  select(limit: number, near: number): Selection {
    const chosen = new Set(Array.from(this.habitCounts.keys(), (code) => this.first(code)!).slice(0, limit));
    const take = (reach: number, cap: number, errorsOnly: boolean): void => {
      for (let step = 0; step <= 2 * reach && chosen.size < cap; step++) {
        const at = step % 2 ? near + (step + 1) / 2 : near - step / 2;
        const page = at >= 0 && at < this.pages.length ? this.pages[at] : undefined;
        if (!page || (errorsOnly && !page.errors)) continue;
        for (const finding of page.findings) {
          if (chosen.size < cap && (!errorsOnly || finding.severity === 'error')) chosen.add(finding);
        }
      }
    };
    const everywhere = Math.max(near, this.pages.length - near);
    const known = this.total + this.habitCounts.size;
    take(NEIGHBOURHOOD, limit / 2, true);
    take(NEIGHBOURHOOD, limit / 2, false);
    if (this.errors) take(everywhere, Math.min(limit, known), true);
    take(everywhere, Math.min(limit, known), false);
    const findings = [...chosen].sort((a, b) => a.block.index - b.block.index || byPlace(a, b));
    return { findings, omitted: known - findings.length };
  }

  private first(code: string): Finding | undefined {
    for (let at = 0; !this.firstOfHabit.has(code) && at < this.pages.length; at++) {
      const habit = this.pages[at]?.habits.find((each) => each.code === code);
      if (habit) this.firstOfHabit.set(code, habit);
    }
    return this.firstOfHabit.get(code);
  }

  private tally(page: Page | undefined, sign: 1 | -1): void {
    if (!page) return;
    this.total += sign * page.findings.length;
    this.errors += sign * page.errors;
    for (const habit of page.habits) {
      const count = (this.habitCounts.get(habit.code) ?? 0) + sign;
      if (count) this.habitCounts.set(habit.code, count);
      else this.habitCounts.delete(habit.code);
      const first = this.firstOfHabit.get(habit.code);
      if (first === habit || (sign > 0 && first && habit.block.index < first.block.index)) {
        this.firstOfHabit.delete(habit.code);
      }
    }
  }
}
