import { removeItem } from '../../rewrite/layout';
import { review, safe, type Check } from '../check';
import { withAlignment } from '../examples';
import { alignsNothing } from './stray-lines';

export const duplicateAlignment: Check = {
  code: 'duplicate-alignment',
  summary: 'A node has two alignment lines.',
  reason: 'Tools differ in which they use. Separate words go on one line, as in `2-2,5-5`.',
  level: 'error',
  fix: 'Removes the second (safe if it adds nothing).',
  example: { wrong: withAlignment('s1b: 2-2', 's1d: 1-1', 's1b: 2-2'), right: withAlignment('s1b: 2-2', 's1d: 1-1') },
  inSentence({ sentence }, report) {
    const lines = sentence.syntax.alignments;
    if (sentence.isAlignedInOrder) return;
    // Two nodes with one variable rightly have a line each, and that fault has its own message.
    if (sentence.alignments.size === lines.length || sentence.variables.size < sentence.nodes.length) return;
    for (const line of lines) {
      const first = sentence.alignments.get(sentence.nameOf(line.variable))!;
      if (first === line) continue;
      const addsNothing = first.value.text === line.value.text || alignsNothing(line);
      report(line.variable, `${line.variable.text} already has an alignment line.`, {
        related: [{ span: first, message: 'The first line' }],
        fixes: () => [(addsNothing ? safe : review)('Remove this line', removeItem(sentence, line))],
      });
    }
  },
};
