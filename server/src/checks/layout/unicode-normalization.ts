import { replace } from '../../text/edits';
import { safe, type Check } from '../check';

export const unicodeNormalization: Check = {
  code: 'unicode-normalization',
  summary: 'An accent is stored apart from its letter.',
  reason:
    'The file format asks for composed characters (NFC). In other tools the two forms look alike but do not match.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Composes the characters (safe).',
  example: { wrong: '(s1c / cafe\u0301)', right: '(s1c / caf\u00e9)' },
  inSentence({ sentence }, report) {
    if (sentence.isComposed) return;
    for (const { index, 0: word } of sentence.source.matchAll(/[^ \t\r\n()]+/g)) {
      const composed = word.normalize();
      if (composed === word) continue;
      const span = { start: index, end: index + word.length };
      report(span, `${composed} is not in Unicode's composed form, NFC.`, {
        fixes: () => [safe('Compose the characters', replace(span, composed))],
      });
    }
  },
};
