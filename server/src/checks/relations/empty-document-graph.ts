import type { Check } from '../check';
import { modelWith } from '../examples';

export const emptyDocumentGraph: Check = {
  code: 'empty-document-graph',
  summary: 'A sentence has a graph, but its document block is empty.',
  reason: 'The document level of this sentence is still to be annotated.',
  level: 'off',
  strictLevel: 'warning',
  dialect: 'umr',
  example: modelWith('(s1s0 / sentence)\n', ''),
  inSentence({ sentence: { syntax, top } }, report) {
    const heading = syntax.sections.document?.heading;
    if (top && heading && !syntax.document) report(heading, 'This sentence has no document graph.');
  },
};
