import { slipCheck } from './slip-check';

export const nestingLimit = slipCheck({
  code: 'nesting-limit',
  summary: 'A graph is nested more than 200 levels deep.',
  reason: 'No sentence needs that. The graph is not read, so that it cannot stall the editor.',
  example: { wrong: '(s1a / and :op1 '.repeat(201), right: '(s1a / and :op1 (s1b / bark-01))' },
});
