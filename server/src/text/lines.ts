import type { Span } from './span';

/** Both count from 0; `character` is in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

const LF = 10;
const CR = 13;
const REST_OF_LINE = /[^\r\n]*/y;

/** The offset of the line break that ends the line at `offset`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const code = offset < text.length ? text.charCodeAt(offset) : LF;
  if (code === LF || code === CR) return offset;
  REST_OF_LINE.lastIndex = offset;
  REST_OF_LINE.test(text);
  return REST_OF_LINE.lastIndex;
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text.charCodeAt(start - 1) !== LF && text.charCodeAt(start - 1) !== CR) start--;
  return start;
}

export function nextLineStart(text: string, offset: number): number {
  const end = lineEnd(text, offset);
  if (end === text.length) return end;
  return end + (text.charCodeAt(end) === CR && text.charCodeAt(end + 1) === LF ? 2 : 1);
}

/** The offset of the first visible character from `offset` on in its line, or of the line's end. */
export function skipBlanks(text: string, offset: number): number {
  let at = offset;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== 32 && code !== 9 && code !== 0xa0 && code !== 0xfeff && code !== 0x3000) break;
  }
  return at;
}

/** The whole line at `offset`, with its line break. */
export function wholeLine(text: string, offset: number): Span {
  return { start: lineStart(text, offset), end: nextLineStart(text, offset) };
}

export function indentationAt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  return text.slice(start, skipBlanks(text, start)).replaceAll('\ufeff', '');
}

export function startsLine(text: string, offset: number): boolean {
  return skipBlanks(text, lineStart(text, offset)) === offset;
}

export function endsLine(text: string, offset: number): boolean {
  return skipBlanks(text, offset) === lineEnd(text, offset);
}

/** The line break that the text uses, for edits to follow. */
export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  for (let at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) if (text[at + 1] !== '\n') count++;
  return count;
}

/** The index of the last of the ascending `starts` that is not past `value`. */
export function indexAt(starts: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (starts[middle]! <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class LineIndex {
  private readonly starts: number[] = [0];

  constructor(private readonly text: string) {
    for (let end = lineEnd(text, 0); end < text.length; end = lineEnd(text, this.starts.at(-1)!)) {
      this.starts.push(nextLineStart(text, end));
    }
  }

  positionAt(offset: number): Position {
    const line = indexAt(this.starts, offset);
    return { line, character: offset - this.starts[line]! };
  }

  /** A position past the end of its line, or of the text, means that end. */
  offsetAt({ line, character }: Position): number {
    const start = this.starts[line];
    return start === undefined ? this.text.length : Math.min(start + character, lineEnd(this.text, start));
  }
}
