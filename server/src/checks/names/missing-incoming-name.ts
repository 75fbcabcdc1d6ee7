import type { Check } from '../check';
import { conceptSpan } from '../places';
import { edgesInto, givesName, nameNodes } from './name-nodes';

export const missingIncomingName: Check = {
  code: 'missing-incoming-name',
  summary: 'A name is the name of nothing.',
  reason: 'A name belongs to an entity, such as a person or a city.',
  level: 'off',
  strictLevel: 'warning',
  needsSoundGraph: true,
  example: { wrong: '(s1n / name :op1 "Otter")', right: '(s1s / ship :name (s1n / name :op1 "Otter"))' },
  forConcepts: (concept) => concept === 'name',
  inSentence({ sentence, strict }, report) {
    for (const name of nameNodes(sentence, strict)) {
      if (!edgesInto(name).some(givesName)) report(conceptSpan(name), 'No entity has this name as its :name.');
    }
  },
};
