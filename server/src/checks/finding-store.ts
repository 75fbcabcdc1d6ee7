import type { Block } from '../document/block';
import type { Splice } from '../document/document';
import { byPlace, type Finding } from './finding';

export interface Selection {
  /** In the order of the text. */
  readonly findings: Finding[];
  /** How many more are known. */
  readonly omitted: number;
}

interface BlockFindings {
  readonly findings: readonly Finding[];
  readonly errors: number;
  /** The block's first finding of each check that is reported once for a file. Only the earliest block shows it. */
  readonly fileWide: readonly Finding[];
}

/** All findings of blocks this close to the cursor come before errors further off. */
const NEIGHBOURHOOD = 20;

/** The findings of each block, in a list that runs parallel to the document's. */
export class FindingStore {
  private byBlock: (BlockFindings | undefined)[];
  private total = 0;
  private errors = 0;
  private readonly fileWideCounts = new Map<string, number>();
  /** The earliest finding of each such check, where that is known. */
  private readonly firstFileWide = new Map<string, Finding>();

  constructor(blockCount: number) {
    this.byBlock = new Array<undefined>(blockCount).fill(undefined);
  }

  record(block: Block, all: readonly Finding[]): void {
    const findings = all.filter((finding) => !finding.isFileWide).sort(byPlace);
    const fileWide = all.filter((finding, at) => finding.isFileWide && all[at - 1]?.code !== finding.code);
    const errors = findings.reduce((count, { severity }) => count + Number(severity === 'error'), 0);
    this.tally(this.byBlock[block.index], -1);
    this.tally((this.byBlock[block.index] = all.length ? { findings, errors, fileWide } : undefined), 1);
  }

  follow({ index, removed, added }: Splice): void {
    const end = index + removed.length;
    for (let at = index; at < end; at++) this.tally(this.byBlock[at], -1);
    if (added.length === removed.length) this.byBlock.fill(undefined, index, end);
    else
      this.byBlock = this.byBlock.slice(0, index).concat(
        added.map(() => undefined),
        this.byBlock.slice(end),
      );
  }

  findings(block: Block): readonly Finding[] {
    const entry = this.byBlock[block.index];
    if (!entry?.fileWide.length) return entry?.findings ?? [];
    return [...entry.findings, ...entry.fileWide.filter((finding) => this.first(finding.code) === finding)].sort(
      byPlace,
    );
  }

  select(limit: number, near: number): Selection {
    const chosen = new Set(Array.from(this.fileWideCounts.keys(), (code) => this.first(code)!).slice(0, limit));
    const take = (reach: number, cap: number, errorsOnly: boolean): void => {
      for (let step = 0; step <= 2 * reach && chosen.size < cap; step++) {
        const at = step % 2 ? near + (step + 1) / 2 : near - step / 2;
        const entry = at >= 0 && at < this.byBlock.length ? this.byBlock[at] : undefined;
        if (!entry || (errorsOnly && !entry.errors)) continue;
        for (const finding of entry.findings) {
          if (chosen.size < cap && (!errorsOnly || finding.severity === 'error')) chosen.add(finding);
        }
      }
    };
    const everywhere = Math.max(near, this.byBlock.length - near);
    const known = this.total + this.fileWideCounts.size;
    take(NEIGHBOURHOOD, limit / 2, true);
    take(NEIGHBOURHOOD, limit / 2, false);
    if (this.errors) take(everywhere, Math.min(limit, known), true);
    take(everywhere, Math.min(limit, known), false);
    const findings = [...chosen].sort((a, b) => a.block.index - b.block.index || byPlace(a, b));
    return { findings, omitted: known - findings.length };
  }

  private first(code: string): Finding | undefined {
    for (let at = 0; !this.firstFileWide.has(code) && at < this.byBlock.length; at++) {
      const finding = this.byBlock[at]?.fileWide.find((each) => each.code === code);
      if (finding) this.firstFileWide.set(code, finding);
    }
    return this.firstFileWide.get(code);
  }

  private tally(entry: BlockFindings | undefined, sign: 1 | -1): void {
    if (!entry) return;
    this.total += sign * entry.findings.length;
    this.errors += sign * entry.errors;
    for (const finding of entry.fileWide) {
      const count = (this.fileWideCounts.get(finding.code) ?? 0) + sign;
      if (count) this.fileWideCounts.set(finding.code, count);
      else this.fileWideCounts.delete(finding.code);
      const first = this.firstFileWide.get(finding.code);
      if (first === finding || (sign > 0 && first && finding.block.index < first.block.index)) {
        this.firstFileWide.delete(finding.code);
      }
    }
  }
}
