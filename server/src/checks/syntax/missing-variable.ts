import type { Sentence } from '../../graph/sentence';
import { listAsUnaligned } from '../../rewrite/alignment';
import type { Change } from '../../rewrite/change';
import { variableMaker } from '../../rewrite/variables';
import type { Problem } from '../../syntax/tree';
import { insert } from '../../text/edits';
import { review } from '../check';
import { slipCheck } from './slip-check';

export const missingVariable = slipCheck(
  {
    code: 'missing-variable',
    summary: 'A node has no variable.',
    reason: 'Other parts of the annotation refer to a node by its variable.',
    fix: 'Gives it the variable that the alignment block has to spare, or a new one.',
    example: { wrong: '(s1b / bark-01 :ARG0 (/ dog))', right: '(s1b / bark-01 :ARG0 (s1d / dog))' },
  },
  named,
);

function named(sentence: Sentence, { start }: Problem): Change[] {
  const concept = sentence.nodes.find(({ tree }) => tree.start === start)?.concept;
  if (!concept) return [];
  const spare = sentence.strayAlignments.length === 1 ? sentence.strayAlignments[0]!.variable.text : undefined;
  const variable = spare ?? variableMaker(sentence)(concept);
  const edit = insert(start + 1, sentence.source[start + 1] === ' ' ? variable : `${variable} `);
  return [review(`Name it ${variable}`, edit, ...(spare ? [] : listAsUnaligned(sentence, [variable])))];
}
