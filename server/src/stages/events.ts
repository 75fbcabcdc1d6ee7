import { judgeEvent, type Mention } from '../predict/aspect/judge';
import { mayBeEvent } from '../predict/aspect/steps';
import { isRoleset } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import { NOT_AN_EVENT, type Option } from '../proposals/doubt';
import { addBranches } from '../rewrite/branches';
import { isCoordination } from '../graph/neighbours';
import type { NewBranch } from '../syntax/print';
import { attributeOf, isNegated, isRole } from '../graph/attributes';
import { inOrderOfPreference, type Conversion } from './conversion';
import { RULES } from './rules';
import { strengthsUnderKeptModal } from './modals';
import type { Stage } from './stage';

/** Below even odds, since an attribute too many is quicker to delete than a missing one is to notice. */
const LEAST_EVENT_PROBABILITY = 0.2;
/** For a node that no word expresses, which is seldom an event. */
const EVEN_ODDS = 0.5;

export const annotateEvents: Stage = {
  id: 'Events',
  title: 'Add aspect and modal strength',
  applies: (node, conversion) =>
    isSurelyEvent(node, conversion) && missingFrom(node, conversion.sentence).length > 0 && !conversion.isForeign,
  wantsModels: (node) => mayBeEvent(node.concept),

  run(conversion) {
    const { sentence, insight } = conversion;
    if (conversion.isForeign) return;
    // Where events have been annotated, a doubtful one that has no aspect may have been turned down already.
    const isBegun = sentence.nodes.some((node) => attributeOf(node, ':aspect'));
    const least = isBegun ? RULES.reviewBelow : LEAST_EVENT_PROBABILITY;
    const edits = conversion.nodes.flatMap((node) => {
      const missing = mayBeEvent(node.concept) ? missingFrom(node, sentence) : [];
      if (!missing.length) return [];
      const { event, aspect, modalStrength } = judgeEvent(mentionOf(node, conversion), insight.aspectModel);
      const isSure = event >= RULES.reviewBelow || isSurelyEvent(node, conversion);
      const isWordless = conversion.words.length > 0 && !conversion.positionsOf(node).length;
      if (!isSure && event < Math.max(least, isWordless ? EVEN_ODDS : 0)) return [];
      const aspects = isSure ? aspect : withChanceOfNone(aspect, event);
      const fixed = strengthsUnderKeptModal(node, outerClause(node));
      const strengths = fixed ? inOrderOfPreference(fixed) : modalStrength;
      const branches = missing.map((attribute): NewBranch => {
        const options = attribute === ':aspect' ? aspects : strengths;
        return [attribute, conversion.decide({ variable: node.variable, attribute }, options)];
      });
      return [addBranches(sentence, node, branches)];
    });
    conversion.apply(edits);
  },
};

function withChanceOfNone(aspects: readonly Option[], event: number): Option[] {
  const [best, ...others] = aspects.map(({ value, probability }) => ({ value, probability: probability * event }));
  return [best!, { value: NOT_AN_EVENT, probability: 1 - event }, ...others];
}

export function mentionOf(node: Node, conversion: Conversion): Mention {
  const { parsed } = conversion.insight;
  const [position = -1] = conversion.positionsOf(node);
  const outer = outerClause(node);
  return {
    concept: node.concept,
    role: outer.parent?.role,
    governor: outer.parent?.source.concept,
    roles: node.edges.map(({ role }) => role),
    mode: (attributeOf(node, ':mode') ?? attributeOf(outer, ':mode'))?.value,
    isNegated: isNegated(node) || (isCoordination(outer) && isNegated(outer)),
    tree: parsed?.tree,
    word: parsed?.heads[position],
  };
}

/** The coordination that the node is a part of, or else the node. */
function outerClause(node: Node): Node {
  const { parent } = node;
  const isPart = parent && /^:(?:op|snt)\d/.test(parent.role);
  return isPart && (isCoordination(parent.source) || parent.source.concept === 'multi-sentence')
    ? outerClause(parent.source)
    : node;
}

/** A main predicate, a node with one of the two attributes, or one that the annotator asks about. */
function isSurelyEvent(node: Node, { options }: Conversion): boolean {
  if (!mayBeEvent(node.concept)) return false;
  if (options.only !== undefined || attributeOf(node, ':aspect') || attributeOf(node, ':modal-strength')) return true;
  return isRoleset(node.concept) && !outerClause(node).parent && node.edges.some(({ role }) => /^:ARG\d$/.test(role));
}

/** The document graph is the other place for an event's modal strength. */
function missingFrom(node: Node, { relations }: Sentence): string[] {
  const hasModality =
    attributeOf(node, ':modal-strength') ??
    attributeOf(node, ':modal-predicate') ??
    relations.find(({ group, target }) => isRole(group.role.text, ':modal') && target === node.variable);
  return [...(attributeOf(node, ':aspect') ? [] : [':aspect']), ...(hasModality ? [] : [':modal-strength'])];
}
