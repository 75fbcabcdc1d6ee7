import type { Check } from '../check';
import { modelWith } from '../examples';
import { checkHeading } from './headings';

export const missingHeadingSentenceLevel: Check = {
  code: 'missing-heading-sentence-level',
  summary: 'The sentence graph lacks its heading.',
  reason: 'Other tools find the graph by that exact line.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Writes the heading (safe).',
  example: modelWith('# sentence level graph:\n', ''),
  inSentence({ sentence }, report) {
    checkHeading(sentence, 'graph', report);
  },
};
