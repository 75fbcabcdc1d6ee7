import type { Sentence } from '../../graph/sentence';
import { kindOfLine } from '../../syntax/line-kinds';
import { insert, type TextEdit } from '../../text/edits';
import { textOf, type Span } from '../../text/span';
import type { Check } from '../check';
import { MODEL_SENTENCE } from '../examples';
import { lineAt } from '../places';
import { oldLabelOf } from '../header/labels';

export const invalidLine: Check = {
  code: 'invalid-line',
  summary: 'A line is neither a comment nor part of the annotation.',
  reason: 'Other tools reject it. UMR-Writer puts such lines at the start and the end of an export.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Makes it a comment, so that no text is lost (safe outside a sentence).',
  example: { wrong: `user name: mira\n${MODEL_SENTENCE}`, right: `# user name: mira\n${MODEL_SENTENCE}` },
  inSentence({ sentence }, report) {
    const lines = strayLines(sentence);
    if (!lines.length) return;
    const safety = isOnlyProse(sentence) ? 'safe' : 'review';
    const title = lines.length > 1 ? 'Make these lines comments' : 'Make it a comment';
    report(lines[0]!, 'This text is no part of the annotation. A comment begins with #.', {
      fixes: () => [{ title, safety, edits: lines.map((line) => commentOut(sentence.source, line)) }],
    });
  },
};

/** A line such as "Alignment" must not turn into a heading. */
function commentOut(source: string, line: Span): TextEdit {
  const isPlain = ['comment', 'source-text'].includes(kindOfLine(`# ${textOf(source, line)}`, 0));
  return insert(line.start, isPlain ? '# ' : '# > ');
}

function strayLines(sentence: Sentence): readonly Span[] {
  const { source, syntax } = sentence;
  if (sentence.isSentence) return syntax.header.strays.filter((line) => !oldLabelOf(line));
  return Array.from(source.matchAll(/^[ \t\ufeff]*[^#\s]/gm), ({ index }) => lineAt(source, index));
}

/** A graph that has lost its brackets must not be hidden in a comment. */
function isOnlyProse({ isSentence, source }: Sentence): boolean {
  return !isSentence && !/\S \/ \S|^(?:Words|Index):/m.test(source);
}
