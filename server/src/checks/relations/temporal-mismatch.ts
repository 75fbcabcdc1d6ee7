import type { Check, Related, Report } from '../check';
import type { Block } from '../../document/block';
import { withRelations } from '../examples';
import {
  spanOfRelation,
  relationText,
  type RelatedSentences,
  type ResolvedRelation,
} from '../../document/related-sentences';
import { listed } from '../../text/wording';
import { Chains } from '../../document/chains';
import { contradictions } from '../../document/timeline';

const MAX_RELATED = 8;
const TWO_EVENTS = '(s1a / and :op1 (s1e / eat-01) :op2 (s1s / sleep-01))';
const CONVERSE: Record<string, string> = {
  ':before': ':after',
  ':after': ':before',
  ':contained': ':contains',
  ':contains': ':contained',
};

export const temporalMismatch: Check = {
  code: 'temporal-mismatch',
  summary: 'Temporal relations contradict each other, directly or through a chain.',
  reason:
    'The chain can run through any number of sentences, and through coreference. The last relation is reported, with the others as related places. The strict profile also rejects two different relations between the same two events.',
  level: 'error',
  dialect: 'umr',
  example: {
    wrong: withRelations(TWO_EVENTS, ':temporal ((s1e :after s1s) (s1s :after s1e))'),
    right: withRelations(TWO_EVENTS, ':temporal ((s1e :after s1s))'),
  },
  inRelatedSentences({ sentences, strict }, reportIn) {
    if (sentences.relations.every((relation) => relation.isCoreference)) return;
    const blamed = new Set<ResolvedRelation>();
    for (const relations of contradictions(sentences)) {
      const last = relations.at(-1)!;
      const others = relations.slice(0, -1);
      const fault = others.length ? `contradicts ${listed(others.map(relationText))}` : 'relates an event to itself';
      blamed.add(last);
      reportIn(last.block)(spanOfRelation(last), `${relationText(last)} ${fault}.`, {
        related: others.slice(-MAX_RELATED).map(placeOf),
      });
    }
    if (strict) checkPairs(sentences, blamed, reportIn);
  },
};

function checkPairs(
  sentences: RelatedSentences,
  blamed: ReadonlySet<ResolvedRelation>,
  reportIn: (block: Block) => Report,
): void {
  const chains = Chains.of(sentences);
  const stated = new Map<string, { role: string; relation: ResolvedRelation }>();
  for (const relation of sentences.relations) {
    if (relation.isCoreference || blamed.has(relation)) continue;
    const [source, target] = [chains.find(relation.source), chains.find(relation.target)];
    const role = source < target ? relation.role : (CONVERSE[relation.role] ?? relation.role);
    const pair = `${Math.min(source, target)} ${Math.max(source, target)}`;
    const earlier = stated.get(pair);
    if (source === target && relation.source !== relation.target) {
      reportIn(relation.block)(
        spanOfRelation(relation),
        `${relationText(relation)} relates two mentions of the same thing.`,
      );
    } else if (earlier && earlier.role !== role) {
      reportIn(relation.block)(
        spanOfRelation(relation),
        `${relationText(relation)} differs from ${relationText(earlier.relation)}.`,
        {
          related: [placeOf(earlier.relation)],
        },
      );
    } else {
      stated.set(pair, { role, relation });
    }
  }
}

function placeOf(relation: ResolvedRelation): Related {
  return { block: relation.block, span: spanOfRelation(relation), message: relationText(relation) };
}
