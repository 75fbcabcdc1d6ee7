import type { Check } from '../check';
import { closest, didYouMean, replacements } from '../suggestions';
import { currentLabel, isStandardLabel, oldLabelOf } from './labels';

const USUAL = ['Index', 'Words', 'Morphemes', 'Part of Speech', 'Morpheme Category', 'Sentence'].concat(
  ['Word', 'Morpheme', 'Sentence'].map((unit) => `${unit} Gloss (en)`),
);

export const invalidIlg: Check = {
  code: 'invalid-ilg',
  summary: 'A line of the header has an unknown label.',
  reason: 'Other tools reject the line.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Offers the labels that it is close to.',
  covers: { 'invalid-line': 'A line with a label is taken as a gloss line.' },
  example: { wrong: '# :: snt1\nWrods: Dogs bark', right: '# :: snt1\nWords: Dogs bark' },
  inSentence({ sentence }, report) {
    if (!sentence.isSentence) return;
    for (const { label } of sentence.syntax.header.lines) {
      if (isStandardLabel(currentLabel(label.text)) || oldLabelOf(label)) continue;
      const guesses = closest(label.text, USUAL);
      report(label, `"${label.text}" is not a label of the file format.${didYouMean(guesses)}`, {
        fixes: () => replacements(label, guesses),
      });
    }
  },
};
