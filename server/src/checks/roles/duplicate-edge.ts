import { defines } from '../../graph/nodes';
import { cutRepeat } from '../../rewrite/branches';
import { review, safe, type Check } from '../check';
import { repeatsIn } from './repeats';

export const duplicateEdge: Check = {
  code: 'duplicate-edge',
  summary: 'The same edge is written twice, perhaps once as an inverse.',
  reason: 'The second adds nothing, and scoring tools count it differently.',
  level: 'warning',
  needsSoundGraph: true,
  fix: 'Removes the one that is only a reference.',
  example: { wrong: '(s1d / dog :ARG0-of (s1b / bark-01 :ARG0 s1d))', right: '(s1d / dog :ARG0-of (s1b / bark-01))' },
  inSentence(context, report) {
    const { sentence, strict } = context;
    for (const { head, use, first, isCopy } of repeatsIn(context)) {
      const isRepeatedRelation = use.entry && !use.entry.repeats && (strict || use.edge.value !== undefined);
      if (!isCopy || isRepeatedRelation) continue;
      const [spare, kept] = defines(use.edge) ? [first.edge, use.edge] : [use.edge, first.edge];
      // A number, or the role or variable of an inverse twin, may be a slip for another.
      const isPlain = use.entry?.kind !== 'numbered' && spare.role === kept.role;
      report(spare.branch, `This ${use.base} of "${head.concept}" is already written.`, {
        related: [{ span: kept.branch.role, message: 'The same edge' }],
        fixes: () => [(isPlain ? safe : review)('Remove the duplicate', ...cutRepeat(sentence, spare, kept))],
      });
    }
  },
};
