import { SEVERITIES } from '../checks/finding';
import { counted } from '../text/wording';
import type { FileResult } from './check-batch';
import type { OutputFormat } from './check-output';

const NOUNS = { error: 'error', warning: 'warning', info: 'suggestion', hint: 'hint' };

/** How many findings of each kind a run has made. */
export class Tally {
  private readonly counts = new Map<string, number>();
  files = 0;

  add({ counts, failure }: FileResult): void {
    if (!failure) this.files++;
    for (const [kind, count] of counts) this.counts.set(kind, (this.counts.get(kind) ?? 0) + count);
  }

  total(severity: string): number {
    return this.rows().reduce((sum, row) => sum + (row.severity === severity ? row.count : 0), 0);
  }

  summary(): string {
    const parts = SEVERITIES.filter((each) => this.total(each)).map((each) => counted(this.total(each), NOUNS[each]));
    return `Checked ${counted(this.files, 'file')}: ${parts.join(', ') || 'no findings'}.`;
  }

  statistics(format: OutputFormat): string {
    if (format === 'json') return `${JSON.stringify(this.rows())}\n`;
    return this.rows()
      .map(({ count, severity, code }) => `${String(count).padStart(7)}  ${severity.padEnd(7)}  ${code}\n`)
      .join('');
  }

  private rows(): { code: string; severity: string; count: number }[] {
    const rows = Array.from(this.counts, ([kind, count]) => {
      const [severity, code] = kind.split(' ') as [string, string];
      return { code, severity, count };
    });
    return rows.sort((a, b) => b.count - a.count || (a.code < b.code ? -1 : 1));
  }
}
