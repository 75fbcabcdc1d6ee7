import type { Check } from '../check';
import { indexFixes } from './index-line';
import { countItems } from './labels';

export const spuriousIndex: Check = {
  code: 'spurious-index',
  summary: 'The Index line does not count 1, 2, 3.',
  reason: 'Annotators read alignments off it, so a wrong number gives a wrong alignment.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Rebuilds the line (safe if that changes no number that an alignment uses), or shifts the alignments with it.',
  example: { wrong: 'Index: 1    3\nWords: Dogs bark', right: 'Index: 1    2\nWords: Dogs bark' },
  inSentence({ sentence }, report) {
    const index = sentence.syntax.header.lines.find(({ label }) => label.text === 'Index');
    const words = sentence.line('Words');
    if (!index || !words || countsUp(index.value.text) || countItems(index.value) !== countItems(words)) return;
    report(index.value, 'The Index line should count the words from 1, without a gap.', {
      fixes: () => indexFixes(sentence, index),
    });
  },
};

function countsUp(text: string): boolean {
  let expected = 1;
  let number = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    if (code >= 48 && code <= 57) {
      number = number * 10 + code - 48;
      if (number === 0) return false;
    } else if (code !== 32 && code !== 9) {
      return false;
    } else if (number) {
      if (number !== expected++) return false;
      number = 0;
    }
  }
  return true;
}
