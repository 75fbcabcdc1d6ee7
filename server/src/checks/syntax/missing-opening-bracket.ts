import { slipCheck } from './slip-check';

export const missingOpeningBracket = slipCheck({
  code: 'missing-opening-bracket',
  summary: 'A node or a list of relations has no opening bracket.',
  reason: 'The brackets show which roles belong to which node.',
  fix: 'Adds the bracket.',
  covers: { 'invalid-document-level': 'A fault of the brackets is named as one.' },
  example: { wrong: '(s1b / bark-01 :ARG0 s1d / dog))', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
});
