import { slipCheck } from './slip-check';

export const missingRole = slipCheck({
  code: 'missing-role',
  summary: 'A node or value has no role before it.',
  reason: 'Every branch begins with a colon and the name of a role.',
  fix: 'Adds the colon, if only that is missing.',
  example: { wrong: '(s1b / bark-01 ARG0 (s1d / dog))', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
});
