import { insert } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';
import { review, safe, type Check } from '../check';
import { sentenceSpan } from '../places';
import { wordsAfterNumber } from './number-line';
import { tokenLines } from './token-lines';

export const missingWords: Check = {
  code: 'missing-words',
  summary: 'A sentence has no Words line.',
  reason: 'Alignments count the words of that line.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  covers: { 'missing-ilg': 'A header with no lines at all lacks the Words line too.' },
  fix: 'Builds Index and Words lines from the sentence, if a comment gives it (safe for an export of UMR-Writer).',
  example: { wrong: '# ::snt Dogs bark\n', right: '# ::snt Dogs bark\nIndex: 1    2\nWords: Dogs bark\n' },
  inSentence({ sentence }, report) {
    if (sentence.line('Words')?.text || !sentence.isSentence || wordsAfterNumber(sentence)) return;
    report(sentenceSpan(sentence), 'This sentence has no "Words:" line.', {
      fixes: () => {
        const { source, syntax, words } = sentence;
        if (!words.length || sentence.line('Index')) return [];
        // Its alignments count the words of that comment. Other text may still need splitting into tokens.
        const isFromUmrWriter = syntax.header.comments.some(({ text }) => text.startsWith('# Sentence:'));
        const lineBreak = lineBreakOf(source);
        const end = source.slice(0, syntax.header.end).trimEnd().length;
        return [
          (isFromUmrWriter ? safe : review)(
            'Add Index and Words lines',
            insert(end, lineBreak + tokenLines(words, lineBreak)),
          ),
        ];
      },
    });
  },
};
