import { slipCheck } from './slip-check';

export const tooManyBlocks = slipCheck({
  code: 'too-many-blocks',
  summary: 'A sentence has two graphs or two alignment blocks.',
  reason: 'Only the first is read, so the second would go unchecked.',
  example: {
    wrong: '(s1b / bark-01)\n# alignment:\ns1b: 0-0\n# alignment:',
    right: '(s1b / bark-01)\n# alignment:\ns1b: 0-0',
  },
});
