import { outdatedRecords } from '../../predict/split-roles/decided';
import { removeItem } from '../../rewrite/layout';
import { safe, type Check } from '../check';

export const outdatedDecision: Check = {
  code: 'outdated-decision',
  summary: 'A `::decided` line names an edge that the graph no longer has.',
  reason: 'If such an edge were written again, it would count as decided, though nobody had been asked.',
  level: 'info',
  dialect: 'amr',
  needsSoundGraph: true,
  fix: 'Removes the line (safe).',
  example: {
    dialect: 'amr',
    wrong: '# ::decided s :source q\n(s / sail-01 :path (q / quay))',
    right: '(s / sail-01 :path (q / quay))',
  },
  inSentence({ sentence }, report) {
    for (const line of outdatedRecords(sentence)) {
      report(line, 'The graph no longer has this edge, so the line can go.', {
        fixes: () => [safe('Remove the line', removeItem(sentence, line))],
      });
    }
  },
};
