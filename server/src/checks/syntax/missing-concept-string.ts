import { slipCheck } from './slip-check';

export const missingConceptString = slipCheck({
  code: 'missing-concept-string',
  summary: 'A node has no concept.',
  reason: 'A node without a concept means nothing.',
  example: { wrong: '(s1b / :aspect activity)', right: '(s1b / bark-01 :aspect activity)' },
});
