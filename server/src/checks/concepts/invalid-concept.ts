import { renameConcept } from '../../rewrite/branches';
import { unquote } from '../../syntax/print';
import { review, type Check } from '../check';
import { conceptSpan } from '../places';

export const invalidConcept: Check = {
  code: 'invalid-concept',
  summary: 'A concept is in quotes or, under the strict profile, has a # or a colon in it.',
  reason: 'Other tools stop reading the concept there. The validator then reports `missing-concept-string`.',
  level: 'warning',
  strictLevel: 'error',
  needsSoundGraph: true,
  fix: 'Removes those characters.',
  example: { wrong: '(s1d / "dog")', right: '(s1d / dog)' },
  forConcepts: (concept) => /["#:]/.test(concept),
  inSentence({ sentence, strict }, report) {
    for (const node of sentence.nodes) {
      const { concept } = node;
      if (concept[0] !== '"' && !(strict && /[#:]/.test(concept))) continue;
      const plain = unquote(concept)
        .replace(/[#:\s()"]+/g, ' ')
        .trim()
        .replaceAll(' ', '-');
      report(conceptSpan(node), `A concept is made of letters, hyphens and digits, unlike ${concept}.`, {
        fixes: () => (plain ? [review(`Change to ${plain}`, renameConcept(node, plain))] : []),
      });
    }
  },
};
