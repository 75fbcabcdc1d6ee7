import type { Document } from '../document/document';
import { UserError } from '../host/errors';
import { counted } from '../text/wording';
import { tell } from './console';
import { forEachDocument } from './io';

type Row = readonly (string | number)[];

/** Where a spreadsheet would begin a formula. Some split cells at a semicolon, whatever the quotes. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** The byte-order mark is what makes Excel read UTF-8. */
export function printCsv(rows: readonly Row[]): string {
  const cell = (value: string | number): string => {
    const text = String(value).replace(FORMULA_START, "'");
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}

/** A file's text must not steer the terminal. */
export function printLines(lines: readonly string[]): string {
  return lines.map((line) => `${line.replace(/\p{Cc}/gu, '\ufffd')}\n`).join('');
}

/** AMR is left out, since a project often keeps what it was converted from. */
export async function forEachUmrDocument(
  paths: readonly string[],
  handle: (path: string, document: Document) => Promise<void>,
): Promise<void> {
  const counts = { amr: 0, umr: 0 };
  await forEachDocument(paths, async (document, { path }) => {
    counts[document.dialect]++;
    if (document.dialect === 'umr') await handle(path, document);
  });
  if (!counts.umr) throw new UserError('There is no UMR file to report on.');
  if (counts.amr) tell(`Left out ${counted(counts.amr, 'AMR file')}.`);
}
