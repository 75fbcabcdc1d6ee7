import { alignNodes } from '../../rewrite/alignment';
import { review, safe, type Check } from '../check';
import { withAlignment } from '../examples';
import { listed } from '../../text/wording';
import { mismatchesIn } from '../variables/mismatches';

export const missingAlignment: Check = {
  code: 'missing-alignment',
  summary: 'A node has no alignment line.',
  reason: 'A node with no words is listed as `0-0`. The default profile passes a sentence that is not aligned at all.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Adds the lines as `0-0` (safe, unless a line may only have the wrong variable).',
  example: { wrong: withAlignment('s1b: 2-2'), right: withAlignment('s1b: 2-2', 's1d: 0-0') },
  inSentence({ sentence, strict }, report) {
    if (sentence.isAlignedInOrder) return;
    const { syntax, variables, alignments, strayAlignments } = sentence;
    if (!strict && !syntax.alignments.length) return;
    if (alignments.size === variables.size && !strayAlignments.length) return;
    const explained = mismatchesIn(sentence)
      .filter(({ mentioned }) => alignments.has(mentioned))
      .map(({ node }) => node.variable);
    const missing = [...variables.keys()].filter(
      (variable) => !alignments.has(variable) && !explained.includes(variable),
    );
    if (!missing.length) return;
    const isInDoubt = strayAlignments.length > 0 || syntax.problems.length > 0;
    const span = syntax.sections.alignment?.heading ?? variables.get(missing[0]!)!.tree.variable!;
    report(span, `${listed(missing)} ${missing.length > 1 ? 'have' : 'has'} no alignment line.`, {
      fixes: () => [
        (isInDoubt ? review : safe)(
          'List as unaligned',
          ...alignNodes(
            sentence,
            missing.map((variable) => [variable, []]),
          ),
        ),
      ],
    });
  },
};
