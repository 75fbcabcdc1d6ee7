import { remove } from '../../text/edits';
import { safe, type Check } from '../check';

export const byteOrderMark: Check = {
  code: 'byte-order-mark',
  summary: 'The file begins with a byte-order mark.',
  reason:
    'The official validator takes it for part of the first line. VS Code hides the mark, so only `umr` can see it.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  covers: { 'invalid-line': 'The mark cannot be seen, so it is named.' },
  fix: 'Removes it (safe).',
  example: { wrong: '\ufeff(s1d / dog)', right: '(s1d / dog)' },
  inSentence({ sentence }, report) {
    if (sentence.source[0] !== '\ufeff') return;
    const mark = { start: 0, end: 1 };
    report(mark, 'There is a byte-order mark here. Save the file as UTF-8 without one.', {
      fixes: () => [safe('Remove the mark', remove(mark))],
    });
  },
};
