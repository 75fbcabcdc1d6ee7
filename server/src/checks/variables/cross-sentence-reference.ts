import type { Check } from '../check';
import { targetSpan } from '../places';
import { replacements } from '../suggestions';
import { isDangling, isForeign, similarVariables } from './references';

export const crossSentenceReference: Check = {
  code: 'cross-sentence-reference',
  summary: 'A sentence graph refers to a variable of another sentence.',
  reason: 'Only the document graph links sentences. Give this sentence a node of its own, and a :coref relation.',
  level: 'error',
  needsSoundGraph: true,
  fix: "Offers this sentence's similar variables.",
  example: {
    wrong: '(s2w / wash-01 :ARG0 (s2c / cat) :ARG1 s1c)',
    right: '(s2w / wash-01 :ARG0 (s2c / cat) :ARG1 s2c)',
  },
  inSentence({ sentence }, report) {
    for (const edge of sentence.edges) {
      const { value } = edge;
      if (value?.[0] !== 's' || !isDangling(edge) || !isForeign(value, sentence)) continue;
      report(
        targetSpan(edge),
        `${value} belongs to another sentence. Link sentences with :coref in the document graph.`,
        {
          fixes: () => replacements(targetSpan(edge), similarVariables(value, sentence)),
        },
      );
    }
  },
};
