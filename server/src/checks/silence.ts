import type { Sentence } from '../graph/sentence';
import type { Change } from '../rewrite/change';
import { insert } from '../text/edits';
import { lineBreakOf, lineEnd, lineStart, nextLineStart, skipBlanks, startsLine } from '../text/lines';
import { textOf, type Span } from '../text/span';
import { review } from './check';
import type { Finding } from './finding';

export const SILENCER = 'umr-ignore';
const COMMENT = /#[ \t]*umr-ignore:?[ \t]+([\w-]+(?:[ \t]*,[ \t]*[\w-]+)*)[ \t]*(.*)/;

/**
 * `# umr-ignore CODE` covers its own line when it ends one, the next line inside a graph, and else the sentence.
 * Text after the code narrows it to findings on that text.
 */
export function isSilenced(sentence: Sentence, { code, span }: Finding): boolean {
  const { source, syntax } = sentence;
  return [...syntax.header.comments, ...syntax.comments].some((comment) => {
    const [, codes, subject] = COMMENT.exec(comment.text) ?? [];
    if (!codes?.split(/[\s,]+/).includes(code)) return false;
    // What follows two hyphens is the annotator's reason.
    const wanted = subject!.replace(/(?:^|\s)--.*/, '').normalize();
    if (wanted && wanted !== subjectOf(source, span)) return false;
    const line = coveredLine(sentence, comment);
    return line === undefined || line === lineStart(source, span.start);
  });
}

/** The comment goes above the graph, where the file format allows one. */
export function silencing(sentence: Sentence, { code, span }: Finding): Change {
  const { source, syntax } = sentence;
  const comment = `# ${SILENCER} ${code} ${subjectOf(source, span)}`.trimEnd();
  const lineBreak = lineBreakOf(source);
  const heading = syntax.sections.graph?.heading;
  const edit =
    heading && skipBlanks(source, heading.end) === lineEnd(source, heading.end)
      ? insert(heading.end, lineBreak + comment)
      : syntax.sections.graph
        ? insert(Math.max(syntax.header.end, source.startsWith('\ufeff') ? 1 : 0), comment + lineBreak)
        : insert(lineEnd(source, source.search(/\S/)), lineBreak + comment);
  return review(`Silence this ${code} finding`, edit);
}

function subjectOf(source: string, { start, end }: Span): string {
  const firstLine = textOf(source, { start, end: Math.min(end, lineEnd(source, start)) });
  return firstLine.trim().replace(/\s+/g, ' ').normalize();
}

function coveredLine({ source, syntax }: Sentence, comment: Span): number | undefined {
  if (!startsLine(source, comment.start)) return lineStart(source, comment.start);
  const isInside = [syntax.top, syntax.document].some(
    (tree) => tree && tree.start < comment.start && comment.end < tree.end,
  );
  if (!isInside) return undefined;
  let line = nextLineStart(source, comment.start);
  while (source[skipBlanks(source, line)] === '#') line = nextLineStart(source, line);
  return line;
}
