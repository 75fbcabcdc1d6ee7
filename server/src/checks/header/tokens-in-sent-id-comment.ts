import type { Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import { itemsOf } from '../../syntax/header';
import type { Lexeme } from '../../syntax/tree';
import { insert, remove, replace } from '../../text/edits';
import { lineBreakOf, lineEnd } from '../../text/lines';
import { safe, type Check } from '../check';
import { wordsAfterNumber } from './number-line';
import { tokenLines } from './token-lines';

export const tokensInSentIdComment: Check = {
  code: 'tokens-in-sent-id-comment',
  summary: 'The words are on the line of the sentence number.',
  reason: 'UMR-Writer and UMR 1.0 put them there. Today they have a Words line, with an Index line above it.',
  level: 'info',
  strictLevel: 'warning',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Moves them to Index and Words lines (safe).',
  example: { wrong: '# :: snt1 Dogs bark\n', right: '# :: snt1\nIndex: 1    2\nWords: Dogs bark\n' },
  inSentence({ sentence }, report) {
    const words = wordsAfterNumber(sentence);
    if (words) report(words, 'The words belong on a "Words:" line.', { fixes: () => [moved(sentence, words)] });
  },
};

function moved(sentence: Sentence, written: Lexeme): Change {
  const { source, syntax } = sentence;
  const { number, comments, lines } = syntax.header;
  const lineBreak = lineBreakOf(source);
  const rest = { start: number!.end, end: written.end };
  const words = itemsOf(written).map(({ text }) => text);
  const existing = sentence.line('Words');
  if (existing) {
    const isSame = sentence.tokens.map(({ text }) => text).join(' ') === words.join(' ');
    return safe(
      'Clear the line of the sentence number',
      replace(rest, isSame ? '' : `${lineBreak}# Sentence: ${written.text}`),
    );
  }
  // Comments come first in a block.
  const lastComment = comments.findLast(({ start }) => start > written.end && start < (lines[0]?.start ?? Infinity));
  const added = tokenLines(words, lineBreak)
    .split(lineBreak)
    .slice(sentence.line('Index') ? 1 : 0);
  const end = lineEnd(source, (lastComment ?? written).end);
  return safe('Move the words to Index and Words lines', remove(rest), insert(end, lineBreak + added.join(lineBreak)));
}
