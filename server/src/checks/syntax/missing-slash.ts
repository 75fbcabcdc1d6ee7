import { slipCheck } from './slip-check';

export const missingSlash = slipCheck({
  code: 'missing-slash',
  summary: 'A node has no slash.',
  reason: 'The slash separates the variable from its concept.',
  fix: 'Adds the slash.',
  example: { wrong: '(s1b bark-01)', right: '(s1b / bark-01)' },
});
