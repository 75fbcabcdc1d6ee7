import type { Check } from '../check';
import { counted } from '../../text/wording';
import { countItems } from './labels';

export const sentenceWordMismatch: Check = {
  code: 'sentence-word-mismatch',
  summary: 'The Sentence line has more words than the Words line.',
  reason: 'Splitting a sentence into tokens never makes them fewer, so some are missing.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  example: { wrong: 'Words: Dogs\nSentence: Dogs bark.', right: 'Words: Dogs bark .\nSentence: Dogs bark.' },
  inSentence({ sentence }, report) {
    const text = sentence.line('Sentence');
    const words = sentence.line('Words');
    if (!text || !words || countItems(text) <= countItems(words)) return;
    report(
      text,
      `This line has ${counted(countItems(text), 'word')}, but the Words line has only ${countItems(words)}.`,
    );
  },
};
