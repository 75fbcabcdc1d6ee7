import type { Sentence } from '../../graph/sentence';
import { removeItem } from '../../rewrite/layout';
import type { Lexeme } from '../../syntax/tree';
import { insert } from '../../text/edits';
import { lineBreakOf, lineStart, startsLine } from '../../text/lines';
import { review, type Check } from '../check';
import { MODEL_SENTENCE } from '../examples';

export const misplacedComment: Check = {
  code: 'misplaced-comment',
  summary: 'A comment is inside a block, not at its start.',
  reason: 'The file format has comments only before the content of a block.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Moves it to the start of its block.',
  example: {
    wrong: MODEL_SENTENCE.replace('(s1d / dog)', '(s1d / dog) # generic?'),
    right: MODEL_SENTENCE.replace('(s1d / dog)', '# generic?\n(s1d / dog)'),
  },
  inSentence({ sentence }, report) {
    const { source, syntax } = sentence;
    if (!sentence.isSentence) return;
    for (const comment of [...syntax.header.comments, ...syntax.comments]) {
      const before = source
        .slice(0, lineStart(source, comment.start))
        .split(/\r\n?|\n/)
        .slice(0, -1);
      const previous = before.findLast((line) => !line.trimStart().startsWith('#'));
      if (startsLine(source, comment.start) && !previous?.trim()) continue;
      report(comment, 'A comment belongs at the start of its block.', { fixes: () => moved(sentence, comment) });
    }
  },
};

function moved(sentence: Sentence, comment: Lexeme): ReturnType<typeof review>[] {
  const { source, syntax } = sentence;
  const section = Object.values(syntax.sections).find(({ start, end }) => start <= comment.start && comment.end <= end);
  const lineBreak = lineBreakOf(source);
  const start = section?.start ?? syntax.header.lines[0]?.start;
  if (start === undefined || start > comment.start) return [];
  const added = section?.heading
    ? insert(section.heading.end, lineBreak + comment.text)
    : insert(start, comment.text + lineBreak);
  return [review('Move the comment to the start of the block', added, removeItem(sentence, comment))];
}
