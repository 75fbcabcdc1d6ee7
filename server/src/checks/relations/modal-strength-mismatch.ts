import { attributeOf } from '../../graph/attributes';
import { modalTriples, strengthOf } from '../../graph/modality';
import { groupOf, tripleOf } from '../../graph/relations';
import { replace } from '../../text/edits';
import { review, type Check } from '../check';
import { withRelations } from '../examples';

const SNOW = '(s1s / snow-01 :modal-strength full-negative)';
const STRENGTH = /^:(?:strong-|weak-)?((?:full|partial|neutral)-(?:affirmative|negative))$/;

export const modalStrengthMismatch: Check = {
  code: 'modal-strength-mismatch',
  summary: "A node's :modal-strength and its modal relation disagree.",
  reason:
    'One of the two was probably changed without the other. Where several sources view an event, it is enough that one of them agrees.',
  level: 'warning',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Changes the relation to fit the attribute, or the attribute to fit the relation.',
  example: {
    wrong: withRelations(SNOW, ':modal ((root :modal author) (author :full-affirmative s1s))'),
    right: withRelations(SNOW, ':modal ((root :modal author) (author :full-negative s1s))'),
  },
  forRoles: ({ spelling }) => spelling === ':modal-strength',
  inSentence({ sentence }, report) {
    const coarse = (role: string | undefined): string | undefined => STRENGTH.exec(role ?? '')?.[1];
    const modal = sentence.relations.filter((each) => groupOf(each) === ':modal' && coarse(tripleOf(each)[1]));
    for (const variable of new Set(modal.map(({ target }) => target))) {
      const node = sentence.variables.get(variable);
      const own = node && strengthOf(node);
      if (!coarse(own)) continue;
      const relations = modal.filter(({ target }) => target === variable);
      const agrees = (role: string): boolean => relations.some((each) => coarse(tripleOf(each)[1]) === coarse(role));
      if (agrees(own!)) continue;
      // A purpose is weaker in the document graph than in its own clause.
      const implied = modalTriples(sentence).findLast(([, , target]) => target === variable)?.[1] ?? own!;
      if (agrees(implied)) continue;

      const [role, value] = [relations[0]!.triple.role!, attributeOf(node!, ':modal-strength')!.branch.target!];
      const written = tripleOf(relations[0]!)[1];
      report(role, `${variable} has :modal-strength ${own!.slice(1)}, but this says ${written.slice(1)}.`, {
        related: [{ span: { start: value.start, end: value.end }, message: `The strength of ${variable}` }],
        fixes: () => [
          review(`Change the relation to ${implied}`, replace(role, implied)),
          review(`Change the :modal-strength of ${variable} to ${written.slice(1)}`, replace(value, written.slice(1))),
        ],
      });
    }
  },
};
