import type { TextEdit } from '../text/edits';
import { countLineBreaks, lineEnd, nextLineStart, skipBlanks, startsLine } from '../text/lines';
import type { Span } from '../text/span';

// eslint-disable-next-line no-control-regex -- what the reader skips between the items of a graph
const WHITE_SPACE = /^[\x09-\x0d \xa0\u3000]*$/;

/**
 * Sets the white space before each item of a block, in the order of the text.
 * It replaces only what is white space already, so no mistake in its callers can lose annotation.
 */
export class Spacer {
  readonly edits: TextEdit[] = [];
  private end: number;
  private isAtStart = true;
  private nextComment = 0;

  /** @param comments Those that are not placed by a call of their own. They stay between the same two items. */
  constructor(
    readonly source: string,
    private readonly comments: readonly Span[],
    private readonly lineBreak: string,
  ) {
    this.end = source.startsWith('\ufeff') ? 1 : 0;
  }

  /** @param indentation For when a comment has ended the line. */
  onSameLine(item: Span, gap: string, indentation = ''): void {
    if (this.hasCommentBefore(item.start)) this.onNewLine(item, indentation);
    else this.place(item, gap);
  }

  onNewLine(item: Span, indentation = '', blankLines = 0): void {
    let owed = blankLines;
    while (this.hasCommentBefore(item.start)) {
      const comment = this.comments[this.nextComment++]!;
      if (!startsLine(this.source, comment.start)) {
        this.place(comment, ' ');
      } else if (this.blankLinesBefore(comment) > 0) {
        // A comment that was set apart introduces what follows it.
        this.place(comment, this.breaks(owed) + indentation);
        owed = 0;
      } else {
        this.place(comment, this.breaks(0) + indentation);
      }
    }
    this.place(item, this.breaks(owed) + indentation);
  }

  /** Keeps each line of the span as it is indented, and at most so many blank lines in a row. */
  keepLines(span: Span, blankLines: number, blankLinesFirst?: number): void {
    let first = blankLinesFirst;
    for (let start = Math.max(span.start, this.end); start < span.end; start = nextLineStart(this.source, start)) {
      const from = skipBlanks(this.source, start);
      const text = this.source.slice(from, lineEnd(this.source, from)).trimEnd();
      if (!text) continue;
      const line = { start: from, end: from + text.length };
      const indentation = startsLine(this.source, from) ? this.source.slice(start, from) : '';
      this.place(line, this.breaks(first ?? Math.min(blankLines, this.blankLinesBefore(line))) + indentation);
      first = undefined;
    }
    while (this.hasCommentBefore(this.end)) this.nextComment++;
  }

  finish(blankLines: number): void {
    this.onNewLine({ start: this.source.length, end: this.source.length }, '', blankLines);
  }

  blankLinesBefore(item: Span): number {
    return Math.max(0, countLineBreaks(this.source.slice(this.end, item.start)) - 1);
  }

  private hasCommentBefore(offset: number): boolean {
    return (this.comments[this.nextComment]?.start ?? Infinity) < offset;
  }

  private breaks(blankLines: number): string {
    return this.isAtStart ? '' : this.lineBreak.repeat(blankLines + 1);
  }

  private place(item: Span, gap: string): void {
    const old = this.source.slice(this.end, item.start);
    if (old !== gap && item.start >= this.end && WHITE_SPACE.test(old)) {
      this.edits.push({ start: this.end, end: item.start, text: gap });
    }
    this.end = Math.max(this.end, item.end);
    this.isAtStart = false;
  }
}
