import { slipCheck } from './slip-check';

export const extraClosingBracket = slipCheck({
  code: 'extra-closing-bracket',
  summary: 'A closing bracket closes nothing.',
  reason: 'Other tools cannot read a graph whose brackets do not balance.',
  fix: 'Removes the bracket.',
  covers: {
    'invalid-document-level': 'A fault of the brackets is named as one.',
    'premature-closing-bracket': 'A bracket with nothing after it closes nothing early.',
  },
  example: { wrong: '(s1b / bark-01 :ARG0 (s1d / dog)))', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
});
