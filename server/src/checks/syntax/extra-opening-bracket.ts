import { slipCheck } from './slip-check';

export const extraOpeningBracket = slipCheck({
  code: 'extra-opening-bracket',
  summary: 'An opening bracket opens no node.',
  reason: 'Each opening bracket is followed by a variable.',
  fix: 'Removes the bracket.',
  example: { wrong: '(s1b / bark-01 :ARG0 ((s1d / dog))', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
});
