import type { Check } from '../check';
import { wordsAfterNumber } from './number-line';

export const tokensVsIlg: Check = {
  code: 'tokens-vs-ilg',
  summary: 'A sentence has words after its number, and gloss lines too.',
  reason: 'Tools that take the words from the number line then ignore the glosses.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  example: { wrong: '# :: snt1 Dogs bark\nWords: Dogs bark', right: '# :: snt1\nWords: Dogs bark' },
  inSentence({ sentence }, report) {
    const [first] = sentence.syntax.header.lines;
    if (first && wordsAfterNumber(sentence))
      report(first.label, 'The words are already given after the sentence number.');
  },
};
