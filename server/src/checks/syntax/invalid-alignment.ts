import { slipCheck } from './slip-check';

export const invalidAlignment = slipCheck({
  code: 'invalid-alignment',
  summary: 'An alignment line cannot be read.',
  reason: 'Each line is a variable, a colon and ranges of word numbers.',
  fix: 'Marks a node with no ranges as unaligned.',
  example: { wrong: '(s1b / bark-01)\n# alignment:\ns1b:', right: '(s1b / bark-01)\n# alignment:\ns1b: 0-0' },
});
