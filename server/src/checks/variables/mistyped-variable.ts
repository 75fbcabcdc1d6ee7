import { summaryOf } from '../../document/summary';
import type { VariableIndex } from '../../document/variable-index';
import { replace } from '../../text/edits';
import { review, type Check, type Report } from '../check';
import { withAlignment } from '../examples';
import { mismatchesIn, type Mismatch } from './mismatches';

const RIGHT = withAlignment('s1b: 2-2', 's1d: 1-1');

export const mistypedVariable: Check = {
  code: 'mistyped-variable',
  summary: "A node's variable differs from the one by which it is aligned or referred to.",
  reason: 'Its words and relations are cut off from it.',
  level: 'error',
  needsSoundGraph: true,
  covers: {
    'unknown-node-id': 'A slip in a definition is reported once, there, and not at each mention.',
    'missing-variable': 'A slip in a definition is reported once, there, and not at each mention.',
  },
  fix: 'Gives the node the variable that is used for it.',
  example: { wrong: RIGHT.replace('(s1d', '(s1f'), right: RIGHT },
  inSentence({ sentence }, report) {
    for (const mismatch of mismatchesIn(sentence)) if (mismatch.isInNode) reportMistyped(mismatch, report);
  },
  acrossSentences({ block, index }, report) {
    if (!summaryOf(block).lost.length) return;
    for (const mismatch of mismatchesIn(block.sentence)) {
      if (!mismatch.isInNode && isBorneOut(mismatch, index)) reportMistyped(mismatch, report);
    }
  },
};

/** Whether other sentences side with the alignment line against the node. */
export function isBorneOut({ mentioned, node }: Mismatch, index: VariableIndex): boolean {
  return index.mentioning(mentioned).length > 0 && !index.mentioning(node.variable).length;
}

function reportMistyped({ node, mentioned }: Mismatch, report: Report): void {
  const written = node.tree.variable!;
  report(
    written,
    `"${node.concept}" has the variable ${node.variable} here, but ${mentioned} is used for it elsewhere.`,
    {
      fixes: () => [review(`Change to ${mentioned}`, replace(written, mentioned))],
    },
  );
}
