import { slipCheck } from './slip-check';

export const invalidSentenceLevel = slipCheck({
  code: 'invalid-sentence-level',
  summary: 'Something in the sentence graph is out of place.',
  reason: 'A graph is one node, whose branches each have a role and one target.',
  fix: 'Joins two words with a hyphen.',
  example: { wrong: '(s1i / ice cream)', right: '(s1i / ice-cream)' },
});
