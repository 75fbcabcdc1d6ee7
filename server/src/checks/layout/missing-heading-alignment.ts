import type { Check } from '../check';
import { modelWith } from '../examples';
import { checkHeading } from './headings';

export const missingHeadingAlignment: Check = {
  code: 'missing-heading-alignment',
  summary: 'The alignment block or the document graph lacks its heading.',
  reason: 'Other tools find these blocks by those exact lines.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Writes the heading (safe).',
  example: modelWith('# alignment:', '# Alignments'),
  inSentence({ sentence }, report) {
    checkHeading(sentence, 'alignment', report);
    checkHeading(sentence, 'document', report);
  },
};
