import type { Sentence } from '../../graph/sentence';
import { insert, replace } from '../../text/edits';
import { skipBlanks } from '../../text/lines';
import { textOf, type Span } from '../../text/span';
import { safe, type Check } from '../check';
import { modelWith } from '../examples';

/** White space before the colon of an alignment line or before a comma, or a comma that leads nowhere. */
const BAD_GAP = /\s+(?=[:,])|\s*,$/g;

export const misplacedWhiteSpace: Check = {
  code: 'misplaced-white-space',
  summary: 'White space stands where the official validator cannot read it, as before a closing bracket on a new line.',
  reason:
    "It knows each line by how it begins, so a graph's lines begin with an opening bracket or a role, a label has text after it, and an alignment has no space before its colon.",
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  covers: { 'invalid-line': 'The line is sound, and only needs joining or closing up.' },
  fix: 'Joins the lines, or removes the space (safe).',
  example: modelWith('(s1d / dog)', '(s1d / dog\n)'),
  inSentence({ sentence }, report) {
    const { source, syntax } = sentence;
    if (syntax.problems.length) return;
    for (const tree of [syntax.top, syntax.document]) {
      for (const gap of tree ? badBreaks(sentence, tree) : []) {
        const isAfterComment = syntax.comments.some(({ end }) => end === gap.start);
        const space = source[gap.end] === ')' || source[gap.start - 1] === '(' ? '' : ' ';
        report({ start: gap.end, end: gap.end + 1 }, 'This belongs at the end of the line above.', {
          fixes: () => (isAfterComment ? [] : [safe('Join the lines', replace(gap, space))]),
        });
      }
    }
    const { variable, concept } = syntax.document ?? {};
    const slash = variable && concept && { start: variable.end, end: concept.start };
    if (slash && /^[ \t]*\/(?:|\t.*| .+)$/.test(textOf(source, slash))) {
      report(slash, 'One space comes after this slash.', {
        fixes: () => [safe('Leave one space', replace(slash, ' / '))],
      });
    }
    for (const { triple } of sentence.relations) {
      const { source: first, role } = triple;
      if (first!.end < role!.start) continue;
      report(role!, 'A space comes before this role.', {
        fixes: () => [safe('Add the space', insert(role!.start, ' '))],
      });
    }
    for (const { label, value } of syntax.header.lines) {
      if (!value.text) report(label, 'This line is empty. Fill it in, or remove it.');
      else if (value.text.includes('\u3000'))
        report(label, 'This line has a wide space, which the official validator counts as a gap between words.');
    }
    for (const line of syntax.alignments) {
      if (
        line.value.start === line.variable.end + 2 &&
        source[line.variable.end] === ':' &&
        !line.value.text.includes(',')
      )
        continue;
      const written = textOf(source, line);
      for (const { index, 0: text } of written.search(BAD_GAP) < 0 ? [] : written.matchAll(BAD_GAP)) {
        const gap = { start: line.start + index, end: line.start + index + text.length };
        report(gap, 'An alignment line is written as in "s1x: 2-3,5-5".', {
          fixes: () => [safe('Close it up', replace(gap, ''))],
        });
      }
    }
  },
};

/** The break before each line of a graph that begins with neither a bracket that opens, a role nor a comment. */
function badBreaks({ source }: Sentence, tree: Span): Span[] {
  const breaks: Span[] = [];
  for (let at = source.indexOf('\n', tree.start); at >= 0 && at < tree.end; at = source.indexOf('\n', at + 1)) {
    const end = skipBlanks(source, at + 1);
    if (':(#\r\n'.includes(source[end]!)) continue;
    let start = at;
    while (/\s/.test(source[start - 1]!)) start--;
    breaks.push({ start, end });
  }
  return breaks;
}
