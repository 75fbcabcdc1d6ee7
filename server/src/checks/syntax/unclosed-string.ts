import { slipCheck } from './slip-check';

export const unclosedString = slipCheck({
  code: 'unclosed-string',
  summary: 'A string lacks one of its quotes, or has curly ones.',
  reason: 'Other tools would read on to the next quote, and lose what lies between.',
  fix: 'Adds the quote, or makes them straight.',
  example: {
    wrong: '(s1s / ship :name (s1n / name :op1 "Otter))',
    right: '(s1s / ship :name (s1n / name :op1 "Otter"))',
  },
});
