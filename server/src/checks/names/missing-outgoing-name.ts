import { edgeOf } from '../../graph/nodes';
import type { Check } from '../check';
import { conceptSpan } from '../places';
import { nameNodes } from './name-nodes';

export const missingOutgoingName: Check = {
  code: 'missing-outgoing-name',
  summary: 'A name has no :op1.',
  reason: 'The words of a name are its :op1, :op2 and so on.',
  level: 'warning',
  needsSoundGraph: true,
  example: { wrong: '(s1s / ship :name (s1n / name))', right: '(s1s / ship :name (s1n / name :op1 "Otter"))' },
  forConcepts: (concept) => concept === 'name',
  inSentence({ sentence, strict }, report) {
    for (const name of nameNodes(sentence, strict)) {
      if (!edgeOf(name, ':op1')) report(conceptSpan(name), 'This name needs its first word, as :op1.');
    }
  },
};
