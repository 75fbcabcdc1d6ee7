import type { Check } from '../check';
import { linesOf } from './labels';

export const missingMorphemes: Check = {
  code: 'missing-morphemes',
  summary: 'There are morpheme glosses but no morphemes.',
  reason: 'The glosses have nothing to belong to.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  example: { wrong: 'Morpheme Gloss (en): dog PL', right: 'Morphemes: pes -i\nMorpheme Gloss (en): dog PL' },
  inSentence({ sentence }, report) {
    const [glosses] = linesOf(sentence, 'Morpheme Gloss');
    if (glosses && !sentence.line('Morphemes')) report(glosses.label, 'These glosses need a "Morphemes:" line.');
  },
};
