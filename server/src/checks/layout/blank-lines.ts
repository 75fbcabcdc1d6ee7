import { blankLinesAfter, graphRemarksStart } from '../../format/block';
import type { Sentence } from '../../graph/sentence';
import { SECTION_NAMES } from '../../syntax/tree';
import { replace, type TextEdit } from '../../text/edits';
import { lineBreakOf, lineEnd, lineStart } from '../../text/lines';
import type { Span } from '../../text/span';
import { sharedBetweenChecks } from '../sharing';
import { untidyLineEnds } from './line-ends';

/** The line breaks between two filled lines, when there should be more or fewer. */
export interface Gap extends Span {
  readonly found: number;
  readonly wanted: number;
}

const LF = 10;

export const wrongGaps = sharedBetweenChecks((sentence: Sentence): readonly Gap[] => {
  const { source, syntax } = sentence;
  const isRemark = blankLinesAfter(sentence) === 0;
  // Lines that end with CR alone are left to the check of line ends.
  if (source.includes('\r') && /\r(?!\n)/.test(source)) return [];
  if (syntax.problems.some(({ code }) => code === 'too-many-blocks') || !(sentence.isSentence || isRemark)) return [];
  const gaps: Gap[] = [];
  const ends = new Set<number>();
  const expect = (end: number, wanted: number): void => {
    if (ends.has(end)) return;
    ends.add(end);
    const gap = gapBefore(source, end, wanted);
    if (gap.found !== gap.wanted) gaps.push(gap);
  };
  for (const name of SECTION_NAMES) {
    const section = syntax.sections[name];
    const remarks = name === 'graph' ? graphRemarksStart(sentence) : undefined;
    if (section) expect(remarks ?? beforeComments(sentence, section.start), 2);
  }
  expect(isRemark ? source.length : beforeComments(sentence, source.length), blankLinesAfter(sentence) + 1);
  for (const end of untidyLineEnds(sentence)) if (!ends.has(end) && !isBlankLine(source, end)) expect(end, 1);
  if (source.charCodeAt(0) <= 32) expect(lineStart(source, Math.max(0, source.search(/\S/))), 0);
  return gaps;
});

export function mended(source: string, gap: Gap): TextEdit {
  return replace(gap, lineBreakOf(source).repeat(gap.wanted));
}

/** Comments that are set apart from what precedes them belong to what follows, so the gap is before them. */
function beforeComments({ source, syntax }: Sentence, offset: number): number {
  if (!syntax.comments.length) return offset;
  let start = offset;
  for (const comment of syntax.comments.toSorted((a, b) => b.start - a.start)) {
    if (comment.end > start) continue;
    const line = lineStart(source, comment.start);
    if (source.slice(comment.end, start).trim() || source.slice(line, comment.start).trim()) break;
    start = line;
    if (gapBefore(source, line, 0).found > 1) offset = line;
  }
  return offset;
}

function isBlankLine(source: string, start: number): boolean {
  return !source.slice(start, lineEnd(source, start)).trim();
}

function gapBefore(source: string, end: number, wanted: number): Gap {
  let start = end;
  let found = 0;
  let at = end - 1;
  for (; at >= 0 && (source.charCodeAt(at) <= 32 || source[at] === '\ufeff'); at--) {
    if (source.charCodeAt(at) !== LF) continue;
    found++;
    start = source[at - 1] === '\r' ? at - 1 : at;
  }
  return at < 0
    ? { start: Math.min(end, Number(source[0] === '\ufeff')), end, found, wanted: 0 }
    : { start, end, found, wanted };
}
