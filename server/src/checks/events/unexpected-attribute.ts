import { cutBranch } from '../../rewrite/branches';
import { isNeverEvent } from '../../schema/concepts';
import { review, type Check } from '../check';

export const unexpectedAttribute: Check = {
  code: 'unexpected-attribute',
  summary: 'A connective or a record such as publication-91 has an aspect or a modality.',
  reason: 'Only events have them. The releases often put them on a connective, so only the strict profile reports it.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Removes the attribute.',
  example: { wrong: '(s1a / and :op1 (s1d / dog) :aspect state)', right: '(s1a / and :op1 (s1d / dog))' },
  inSentence({ sentence, uses }, report) {
    for (const { edge, spelling } of uses) {
      const isOfEvent = spelling === ':aspect' || spelling === ':modal-strength' || spelling === ':modal-predicate';
      if (!isOfEvent || !isNeverEvent(edge.source.concept)) continue;
      report(edge.branch.role, `"${edge.source.concept}" is not an event, so it has no ${spelling}.`, {
        fixes: () =>
          edge.branch.target?.kind === 'atom' ? [review(`Remove ${spelling}`, cutBranch(sentence, edge))] : [],
      });
    }
  },
};
