import type { Check } from '../check';
import { counted } from '../../text/wording';
import { countItems, linesOf } from './labels';

export const morphemeGlossMismatch: Check = {
  code: 'morpheme-gloss-mismatch',
  summary: 'A line of morpheme glosses has more or fewer items than there are morphemes.',
  reason: 'Each gloss belongs to the morpheme at the same position. A gloss of several words is joined with dots.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  example: {
    wrong: 'Morphemes: pes -i\nMorpheme Gloss (en): dog',
    right: 'Morphemes: pes -i\nMorpheme Gloss (en): dog PL',
  },
  inSentence({ sentence }, report) {
    const morphemes = sentence.line('Morphemes');
    if (!morphemes) return;
    for (const { label, value } of linesOf(sentence, 'Morpheme Gloss')) {
      const [found, wanted] = [countItems(value), countItems(morphemes)];
      if (found !== wanted)
        report(label, `This line has ${counted(found, 'item')} for ${counted(wanted, 'morpheme')}.`);
    }
  },
};
