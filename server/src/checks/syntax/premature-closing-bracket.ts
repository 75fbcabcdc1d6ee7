import { slipCheck } from './slip-check';

export const prematureClosingBracket = slipCheck({
  code: 'premature-closing-bracket',
  summary: 'A node is closed before its last role.',
  reason: 'The roles that follow would be given to the wrong node, or to none.',
  fix: 'Removes or moves the bracket that the indentation points to.',
  covers: { 'invalid-document-level': 'A fault of the brackets is named as one.' },
  example: {
    wrong: '(s1b / bark-01 :ARG0 (s1d / dog)) :aspect activity)',
    right: '(s1b / bark-01 :ARG0 (s1d / dog) :aspect activity)',
  },
});
