import { replace } from '../../text/edits';
import { safe, type Check } from '../check';
import { wordsAfterNumber } from './number-line';

export const emptyToken: Check = {
  code: 'empty-token',
  summary: 'Words on the line of the sentence number have more than one space between them.',
  reason: 'Some tools count an empty word there, which shifts every alignment after it.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Leaves one space (safe).',
  example: { wrong: '# :: snt1 Dogs  bark', right: '# :: snt1 Dogs bark' },
  inSentence({ sentence }, report) {
    const words = wordsAfterNumber(sentence);
    if (!words?.text.includes('  ')) return;
    report(words, 'Put one space between words.', {
      fixes: () => [safe('Leave one space', replace(words, words.text.replace(/ +/g, ' ')))],
    });
  },
};
