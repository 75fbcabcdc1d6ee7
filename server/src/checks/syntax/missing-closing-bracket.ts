import { slipCheck } from './slip-check';

export const missingClosingBracket = slipCheck({
  code: 'missing-closing-bracket',
  summary: 'A bracket is never closed.',
  reason: 'The roles that follow would be given to the wrong node.',
  fix: 'Adds the bracket where the indentation shows that the node ends.',
  covers: { 'invalid-document-level': 'A fault of the brackets is named as one.' },
  example: {
    wrong: '(s1b / bark-01\n    :ARG0 (s1d / dog\n    :aspect activity)',
    right: '(s1b / bark-01\n    :ARG0 (s1d / dog)\n    :aspect activity)',
  },
});
