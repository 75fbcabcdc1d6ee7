import { slipCheck } from './slip-check';

export const missingNodeDefinition = slipCheck({
  code: 'missing-node-definition',
  summary: 'A role has nothing after it.',
  reason: 'A role leads to a node, a variable or a value.',
  example: { wrong: '(s1b / bark-01 :ARG0)', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
});
