import { blankLinesAfter } from '../../format/block';
import type { Sentence } from '../../graph/sentence';
import { SECTION_NAMES } from '../../syntax/tree';
import { replace, type TextEdit } from '../../text/edits';
import { countLineBreaks, lineBreakOf, lineEnd, lineStart } from '../../text/lines';
import type { Span } from '../../text/span';

/** The line breaks between two filled lines, when there should be more or fewer. */
export interface Gap extends Span {
  readonly found: number;
  readonly wanted: number;
}

const BLANK_LINES = /\n[ \t\r]*\n(?:[ \t\r]*\n)*/g;

let last: { sentence: Sentence; gaps: Gap[] } | undefined;

/** Two checks ask in turn, so the last answer is kept. */
export function wrongGaps(sentence: Sentence): readonly Gap[] {
  if (last?.sentence !== sentence) last = { sentence, gaps: findWrongGaps(sentence) };
  return last.gaps;
}

export function mended(source: string, gap: Gap): TextEdit {
  return replace(gap, lineBreakOf(source).repeat(gap.wanted));
}

function findWrongGaps(sentence: Sentence): Gap[] {
  const { source, syntax } = sentence;
  if (syntax.problems.some(({ code }) => code === 'too-many-blocks') || !source.trim()) return [];
  const wanted = new Map<number, number>();
  for (const name of SECTION_NAMES) {
    const section = syntax.sections[name];
    if (section) wanted.set(afterBlankLines(source, section.start), 2);
  }
  if (sentence.isSentence) {
    wanted.set(afterBlankLines(source, source.length), blankLinesAfter(sentence) + 1);
    BLANK_LINES.lastIndex = 0;
    while (BLANK_LINES.test(source)) if (!wanted.has(BLANK_LINES.lastIndex)) wanted.set(BLANK_LINES.lastIndex, 1);
  } else if (blankLinesAfter(sentence) === 0) {
    for (const { index, 0: blanks } of source.matchAll(BLANK_LINES)) wanted.set(index + blanks.length, 1);
  }
  const firstFilled = lineStart(source, source.search(/\S/));
  if (firstFilled > 0) wanted.set(firstFilled, 0);

  const gaps: Gap[] = [];
  for (const [end, count] of wanted) {
    const gap = gapBefore(source, end, count);
    if (gap.found !== gap.wanted) gaps.push(gap);
  }
  return gaps;
}

/** Comments that are set apart from what precedes them belong to what follows, so the gap is before them. */
function afterBlankLines(source: string, offset: number): number {
  for (let line = offset; line > 0;) {
    const previous = lineStart(source, source[line - 2] === '\r' && source[line - 1] === '\n' ? line - 2 : line - 1);
    if (previous === lineEnd(source, previous) || !source.slice(previous, line).trim()) return line;
    if (!/^[ \t]*#(?! *(?:sentence level|alignment|document level))/.test(source.slice(previous, line))) break;
    line = previous;
  }
  return offset;
}

function gapBefore(source: string, end: number, wanted: number): Gap {
  let filled = end;
  while (filled > 0 && (source.charCodeAt(filled - 1) <= 32 || source[filled - 1] === '\ufeff')) filled--;
  const start = filled > 0 ? lineEnd(source, filled) : Math.min(end, Number(source[0] === '\ufeff'));
  return { start, end, found: countLineBreaks(source.slice(start, end)), wanted: filled > 0 ? wanted : 0 };
}
