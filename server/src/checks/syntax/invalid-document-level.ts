import { withRelations } from '../examples';
import { slipCheck } from './slip-check';

export const invalidDocumentLevel = slipCheck({
  code: 'invalid-document-level',
  summary: 'Something in the document graph is out of place.',
  reason: 'Each relation is two nodes with a role between them, in brackets.',
  fix: 'Adds or removes a bracket, where that makes the graph sound.',
  example: {
    wrong: withRelations('(s1b / bark-01)', ':modal ((author :full-affirmative (s1b)))'),
    right: withRelations('(s1b / bark-01)', ':modal ((author :full-affirmative s1b))'),
  },
});
