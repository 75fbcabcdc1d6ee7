import { UMR_VARIABLE } from '../../document/summary';
import { renameConcept } from '../../rewrite/branches';
import { unquote } from '../../syntax/print';
import { review, type Check } from '../check';
import { conceptSpan } from '../places';

export const invalidConcept: Check = {
  code: 'invalid-concept',
  summary: 'A concept is a variable, is in quotes or, under the strict profile, has a # or a colon in it.',
  reason: 'Other tools stop reading a concept at such a character.',
  level: 'warning',
  strictLevel: 'error',
  needsSoundGraph: true,
  fix: 'Removes those characters.',
  covers: {
    'missing-concept-string': 'A concept with a special character is there, so it is not called missing.',
    'invalid-sentence-level': 'The validator reports the rest of that line too.',
  },
  example: { wrong: '(s1d / "dog")', right: '(s1d / dog)' },
  forConcepts: (concept) => /["#:]/.test(concept) || UMR_VARIABLE.test(concept),
  inSentence({ sentence, strict }, report) {
    for (const node of sentence.nodes) {
      const { concept } = node;
      if (UMR_VARIABLE.test(concept) && concept !== node.variable && sentence.variables.has(concept)) {
        report(conceptSpan(node), `${concept} is a variable. A reference to it has no brackets and no slash.`, {
          atMost: 'warning',
        });
      }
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
