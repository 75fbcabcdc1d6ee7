import { slipCheck } from './slip-check';

export const missingVariable = slipCheck({
  code: 'missing-variable',
  summary: 'A node has no variable.',
  reason: 'Other parts of the annotation refer to a node by its variable.',
  example: { wrong: '(s1b / bark-01 :ARG0 (/ dog))', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
});
