import type { Severity } from '../checks/check';
import type { Finding } from '../checks/finding';
import type { Document } from '../document/document';
import { widthOf } from '../format/width';
import { lineEnd, lineStart } from '../text/lines';

export type OutputFormat = 'text' | 'json' | 'github';

const MAX_SHOWN = 120;
const GITHUB_LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice', hint: 'notice' };

/** A JSON item begins with its comma, so that the items of many files can be written one after another. */
export function printFinding(format: OutputFormat, file: string, document: Document, finding: Finding): string {
  const { code, severity, block, span } = finding;
  const start = document.positionOf(block, span.start);
  const [line, column] = [start.line + 1, start.character + 1];
  const message = finding.isFileWide ? `${finding.message} (Reported once for each file.)` : finding.message;
  if (format === 'json') return `,\n${JSON.stringify({ file, line, column, code, severity, message })}`;
  if (format === 'github') {
    const place = `file=${escapeProperty(file)},line=${line},col=${column},title=${code}`;
    return `::${GITHUB_LEVELS[severity]} ${place}::${escapeData(message)}\n`;
  }
  let text = `${file}:${line}:${column}: ${severity}: ${printable(message)} [${code}]\n${excerpt(finding, line)}`;
  for (const place of finding.related) {
    text += `  see line ${document.positionOf(place.block, place.span.start).line + 1}: ${printable(place.message)}\n`;
  }
  return text;
}

/** The source line, cut down if it is long, with the finding underlined. */
function excerpt({ block: { text }, span }: Finding, line: number): string {
  const from = Math.max(lineStart(text, span.start), span.start - MAX_SHOWN / 2);
  const to = Math.min(lineEnd(text, span.start), from + MAX_SHOWN);
  const shown = (start: number, end: number): string => printable(text.slice(start, end));
  const underline = '^'.repeat(Math.max(1, widthOf(shown(span.start, Math.min(span.end, to)))));
  const gutter = String(line).padStart(5);
  const lead = ' '.repeat(widthOf(shown(from, span.start)));
  return `${gutter} | ${shown(from, to)}\n${' '.repeat(gutter.length)} | ${lead}${underline}\n`;
}

/** A file's text must not steer the terminal. */
function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- they are what is replaced
  return text.replace(/[\x00-\x1f\x7f-\x9f]/g, (control) => (control === '\t' ? '    ' : '\ufffd'));
}

function escapeData(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}
