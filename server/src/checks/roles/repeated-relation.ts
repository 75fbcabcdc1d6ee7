import { cutBranch, cutRepeat } from '../../rewrite/branches';
import type { Role } from '../../schema/entries';
import { review, safe, type Check } from '../check';
import { replacements } from '../suggestions';
import { repeatsIn, type Repeat } from './repeats';

export const repeatedRelation: Check = {
  code: 'repeated-relation',
  summary: 'A node has a role twice that it can have only once.',
  reason:
    'Two fillers of one argument are joined with `and`. Inverse roles count too. The default profile looks at attributes and numbered roles, and takes a repeated argument as a warning.',
  level: 'error',
  needsSoundGraph: true,
  fix: 'Removes a repeated attribute (safe when the values are the same), or takes the next free :op.',
  example: { wrong: '(s1b / bark-01 :aspect activity :aspect activity)', right: '(s1b / bark-01 :aspect activity)' },
  inSentence(context, report) {
    const { sentence, strict } = context;
    for (const repeat of repeatsIn(context)) {
      const { head, use, first, isCopy } = repeat;
      const { edge, entry, base } = use;
      if (!entry || entry.repeats || (!strict && (!isSingle(entry) || (isCopy && edge.target)))) continue;
      // A negative question has both - and an unknown as its polarity.
      if (!strict && base === ':polarity' && isNegativeQuestion(repeat)) continue;
      report(edge.branch.role, `"${head.concept}" already has ${base}.`, {
        related: [{ span: first.edge.branch.role, message: `The first ${base}` }],
        atMost: strict || (edge.value !== undefined && (isCopy || base !== ':mode')) ? undefined : 'warning',
        fixes: () => {
          if (entry.name === ':opN' && !isCopy) return replacements(edge.branch.role, nextOperand(repeat));
          if (edge.value === undefined) return [];
          // A word can rightly come twice in a name, under the next number.
          const isPlainCopy = isCopy && entry.kind !== 'numbered';
          const edits = isCopy ? cutRepeat(sentence, edge, first.edge) : [cutBranch(sentence, edge)];
          return [(isPlainCopy ? safe : review)(`Remove the second ${base}`, ...edits)];
        },
      });
    }
  },
};

function isNegativeQuestion({ use, first }: Repeat): boolean {
  const values = [use.edge, first.edge].map(({ value, target }) => value ?? target!.concept);
  return values.includes('-') && values.some((value) => value.endsWith('-unknown'));
}

function isSingle({ kind, name }: Role): boolean {
  return (kind === 'numbered' || kind === 'attribute' || kind === 'date' || kind === 'detail') && name !== ':range';
}

function nextOperand({ head, use }: Repeat): string[] {
  let number = 1;
  while (head.edges.some(({ role }) => role === `:op${number}`)) number++;
  return use.isInverse ? [] : [`:op${number}`];
}
