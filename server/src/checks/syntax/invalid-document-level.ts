import { slipCheck } from './slip-check';

export const invalidDocumentLevel = slipCheck({
  code: 'invalid-document-level',
  summary: 'Something in the document graph is out of place.',
  reason: 'Each relation is two nodes with a role between them, in brackets.',
  example: {
    wrong: '(s1b / bark-01)\n# document level annotation:\n(s1s0 / sentence :modal ((author s1b)))',
    right: '(s1b / bark-01)\n# document level annotation:\n(s1s0 / sentence :modal ((author :full-affirmative s1b)))',
  },
});
