import { findDecisions } from '../../predict/split-roles/decisions';
import type { Check } from '../check';
import { listed } from '../../text/wording';

export const splitRole: Check = {
  code: 'split-role',
  summary: 'An AMR role has several counterparts in UMR.',
  reason: 'Conversion has to choose one. The quick fixes in the editor, and `umr roles`, rank them.',
  level: 'info',
  dialect: 'amr',
  needsSoundGraph: true,
  example: {
    dialect: 'amr',
    wrong: '(s / sail-01 :destination (i / island))',
    right: '(s / sail-01 :goal (i / island))',
  },
  inSentence({ sentence }, report) {
    for (const { flagged, span, label, roles } of findDecisions(sentence)) {
      if (flagged) report(span, `In UMR, ${label} is ${listed(roles, 'or')}.`);
    }
  },
};
