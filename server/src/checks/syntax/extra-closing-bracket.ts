import { slipCheck } from './slip-check';

export const extraClosingBracket = slipCheck({
  code: 'extra-closing-bracket',
  summary: 'A closing bracket closes nothing.',
  reason: 'Other tools cannot read a graph whose brackets do not balance.',
  fix: 'Removes the bracket.',
  example: { wrong: '(s1b / bark-01 :ARG0 (s1d / dog)))', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
});
