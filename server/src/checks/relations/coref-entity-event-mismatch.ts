import type { Block } from '../../document/block';
import { summaryOf } from '../../document/summary';
import type { Definition, VariableIndex } from '../../document/variable-index';
import type { Check } from '../check';
import { withRelations } from '../examples';
import { replacements } from '../suggestions';
import { isIdentity } from '../../document/related-sentences';

const TWO_EVENTS = '(s1a / and :op1 (s1f / fall-01 :aspect performance) :op2 (s1e / event))';

export const corefEntityEventMismatch: Check = {
  code: 'coref-entity-event-mismatch',
  summary: 'An event is in a :same-entity relation, or a node is in both kinds of relation.',
  reason:
    'Events corefer by :same-event. The default profile takes a node with :aspect as an event; the strict one also takes a node with numbered arguments.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Offers the other relation.',
  example: {
    wrong: withRelations(TWO_EVENTS, ':coref ((s1f :same-entity s1e))'),
    right: withRelations(TWO_EVENTS, ':coref ((s1f :same-event s1e))'),
  },
  acrossSentences({ block, index, strict }, report) {
    summaryOf(block).relations.forEach((relation, position) => {
      if (!isIdentity(relation)) return;
      const other = relation.role === ':same-entity' ? ':same-event' : ':same-entity';
      for (const variable of [relation.source, relation.target]) {
        const definition = index.resolve(variable, block);
        if (!definition) continue;
        const { event } = definition.node;
        const isEvent = other === ':same-event' && (strict ? event !== undefined : event === 'aspect');
        if (!isEvent && !hasEarlier(definition, other, { block, position }, index)) continue;
        const role = block.sentence.relations[position]!.triple.role!;
        const evidence = isEvent ? 'is an event' : `is already in a ${other} relation`;
        report(role, `${variable} ${evidence}, so ${relation.role} does not fit.`, {
          fixes: () => replacements(role, [other]),
        });
        return;
      }
    });
  },
};

function hasEarlier(
  { node }: Definition,
  role: string,
  before: { block: Block; position: number },
  index: VariableIndex,
): boolean {
  const { variable } = node;
  const earlier = index.identifyingBefore(variable, role, before.block);
  if (earlier && index.resolve(variable, earlier)?.node === node) return true;
  return summaryOf(before.block).relations.some(
    (each, position) =>
      position < before.position && each.role === role && (each.source === variable || each.target === variable),
  );
}
