import type { Check } from '../check';
import { edgesInto, givesName, nameNodes } from './name-nodes';

export const wrongIncomingName: Check = {
  code: 'wrong-incoming-name',
  summary: 'A name is attached by another role than :name.',
  reason:
    'The participant is the entity, and the name hangs from that. A sentence about the name itself is an exception.',
  level: 'info',
  strictLevel: 'warning',
  needsSoundGraph: true,
  example: {
    wrong: '(s1s / sink-01 :ARG1 (s1n / name :op1 "Otter"))',
    right: '(s1s / sink-01 :ARG1 (s1s2 / ship :name (s1n / name :op1 "Otter")))',
  },
  forConcepts: (concept) => concept === 'name',
  inSentence({ sentence, strict }, report) {
    for (const name of nameNodes(sentence, strict)) {
      for (const edge of edgesInto(name)) {
        if (!givesName(edge))
          report(edge.branch.role, `A name usually hangs from an entity by :name, not by ${edge.role}.`);
      }
    }
  },
};
