import { replace } from '../text/edits';
import { lineEnd, nextLineStart } from '../text/lines';
import type { Span } from '../text/span';
import { trimmed } from './header';
import { matchAt } from './line-kinds';
import type { AlignmentLine, AlignmentRange, Lexeme, Problem } from './tree';

const ZERO = 48;
const VARIABLE = /^[^\s:#()]+(?=\s*:)/;
const PLAIN_LINE = /\w+: \d{1,9}-\d{1,9}(?=[\r\n])/y;
const RANGE = /\s*(-?\d+)(?:\s*-\s*(-?\d+))?\s*(?:,|$)/y;

/** Reads `s1x: 2-3,5-5` lines. Whether the numbers make sense is left to the checks. */
export function readAlignments(text: string, body: Span, comments: Lexeme[], problems: Problem[]): AlignmentLine[] {
  const lines: AlignmentLine[] = [];
  for (let start = body.start; start < body.end; start = nextLineStart(text, start)) {
    const plain = plainLine(text, start);
    if (plain) {
      lines.push(plain);
      start = plain.end;
      continue;
    }
    let line = trimmed(text, start, lineEnd(text, start));
    const hash = line.text.indexOf('#');
    if (hash >= 0) {
      comments.push(trimmed(text, line.start + hash, line.end));
      line = trimmed(text, line.start, line.start + hash);
    }
    if (!line.text) continue;

    const name = VARIABLE.exec(line.text)?.[0];
    if (!name) {
      problems.push(invalid(line, 'An alignment line is a variable, a colon and word numbers, as in "s1x: 2-3".'));
      continue;
    }
    const variable = { start: line.start, end: line.start + name.length, text: name };
    const value = trimmed(text, line.start + line.text.indexOf(':') + 1, line.end);
    const ranges = rangesOf(value);
    if (!ranges) problems.push(invalidRanges(line, name, value));
    lines.push({ start: line.start, end: line.end, variable, value, ranges: ranges ?? [] });
  }
  return lines;
}

/** A line with one range and nothing else, as nearly all are, is read without cutting it up. */
function plainLine(text: string, start: number): AlignmentLine | undefined {
  if (!matchAt(PLAIN_LINE, text, start)) return undefined;
  const end = PLAIN_LINE.lastIndex;
  const colon = text.indexOf(':', start);
  const hyphen = text.indexOf('-', colon);
  const variable = { start, end: colon, text: text.slice(start, colon) };
  const value = { start: colon + 2, end, text: text.slice(colon + 2, end) };
  const first = numberAt(text, value.start, hyphen);
  const last = numberAt(text, hyphen + 1, end);
  return { start, end, variable, value, ranges: [{ start: value.start, end, first, last }] };
}

function numberAt(text: string, start: number, end: number): number {
  let number = 0;
  for (let at = start; at < end; at++) number = number * 10 + text.charCodeAt(at) - ZERO;
  return number;
}

function rangesOf(value: Lexeme): AlignmentRange[] | undefined {
  const ranges: AlignmentRange[] = [];
  RANGE.lastIndex = 0;
  do {
    const match = RANGE.exec(value.text);
    if (!match) return undefined;
    const start = value.start + match.index + match[0].indexOf(match[1]!);
    const end = value.start + match.index + match[0].replace(/\s*,?$/, '').length;
    ranges.push({ start, end, first: Number(match[1]), last: Number(match[2] ?? match[1]) });
  } while (RANGE.lastIndex < value.text.length);
  return ranges;
}

function invalidRanges(line: Lexeme, variable: string, value: Lexeme): Problem {
  if (value.text) return invalid(value, 'Give the words as ranges of numbers, as in "2-2" or "2-3,5-5".');
  return {
    ...invalid(line, `Give the words of ${variable}, as in "2-3", or "0-0" if it has none.`),
    repair: { title: 'Mark as unaligned', edits: [replace(line, `${variable}: 0-0`)] },
  };
}

function invalid({ start, end }: Span, message: string): Problem {
  return { code: 'invalid-alignment', section: 'alignment', start, end, message };
}
