import type { Check } from '../check';
import { counted } from '../../text/wording';
import { countItems } from './labels';

export const morphemeWordMismatch: Check = {
  code: 'morpheme-word-mismatch',
  summary: 'There are fewer morphemes than words.',
  reason: 'Every word has at least one morpheme, so part of the line is missing.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  example: { wrong: 'Words: Dogs bark\nMorphemes: dog', right: 'Words: Dogs bark\nMorphemes: dog -s bark' },
  inSentence({ sentence }, report) {
    const morphemes = sentence.line('Morphemes');
    const words = sentence.line('Words');
    if (!morphemes || !words || countItems(morphemes) >= countItems(words)) return;
    report(
      morphemes,
      `There are ${counted(countItems(words), 'word')}, but only ${counted(countItems(morphemes), 'morpheme')}.`,
    );
  },
};
