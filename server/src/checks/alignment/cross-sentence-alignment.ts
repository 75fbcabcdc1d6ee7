import type { Check } from '../check';
import { withAlignment } from '../examples';
import { isForeign } from '../variables/references';
import { reportStrayLine } from './stray-lines';

export const crossSentenceAlignment: Check = {
  code: 'cross-sentence-alignment',
  summary: 'An alignment line has a variable of another sentence.',
  reason: "A node can be aligned only to its own sentence's words.",
  level: 'error',
  needsSoundGraph: true,
  fix: 'Offers the variables that have no line, or removes the line (safe if it aligns nothing).',
  example: { wrong: withAlignment('s1b: 2-2', 's2d: 1-1'), right: withAlignment('s1b: 2-2', 's1d: 1-1') },
  inSentence({ sentence }, report) {
    for (const line of sentence.strayAlignments) {
      if (isForeign(line.variable.text, sentence))
        reportStrayLine(sentence, line, 'belongs to another sentence', report);
    }
  },
};
