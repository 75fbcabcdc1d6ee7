import { defines, edgeOf, isRoleset } from '../../graph/nodes';
import type { Edge, Node } from '../../graph/sentence';
import { invert } from '../../graph/triples';
import { addBranches, renameRole } from '../../rewrite/branches';
import { deleteBranch } from '../../rewrite/delete';
import { canDissolve, dissolve } from '../../rewrite/dissolve';
import { canMove, moveBranch } from '../../rewrite/move';
import { conjunctsOf, linksFrom } from '../../roles/neighbours';
import { encloses } from '../../text/span';
import { attributeOf, isNegated } from '../attributes';
import { inOrderOfPreference, type Conversion } from '../conversion';
import { asMap, RULES } from '../rules';
import { oneByOne } from './stage';

/** A modal node that can become an attribute of its event. */
interface Plan {
  /** The edge between the two, in either direction. */
  readonly link: Edge;
  readonly event: Node;
  readonly agent: Edge | undefined;
  readonly strengths: readonly string[];
}

const MODALS = asMap(RULES.modals);
const ADVERBS = asMap(RULES.modalAdverbs);
const NUMBERED = /^:ARG\d$/;

export const convertModals = oneByOne({
  id: 'Modals',
  title: 'Change modal predicates to modal strength',
  applies: (node, conversion) => planFor(node, conversion) !== undefined,
  convert(modal, conversion) {
    const { event, strengths, agent } = planFor(modal, conversion)!;
    if (agent) {
      // Where the agent is not yet a participant of the event, it becomes the first.
      const isElsewhere = !defines(agent) || agent.target!.references.length > 0;
      conversion.apply(isElsewhere ? deleteBranch(conversion.sentence, agent) : [renameRole(agent, ':ARG0')]);
    }
    removeModal(conversion, modal.variable, event.variable);
    const branches = conjunctsOf(conversion.node(event.variable)).map((each) => {
      const about = { variable: each.variable, attribute: ':modal-strength' };
      const strength = conversion.decide(about, inOrderOfPreference(strengths));
      return addBranches(conversion.sentence, each, [[':modal-strength', strength]]);
    });
    conversion.apply(branches);
  },
});

function removeModal(conversion: Conversion, modal: string, event: string): void {
  const toEvent = conversion.node(modal).edges.find(({ target }) => target?.variable === event);
  if (toEvent) return void conversion.apply(dissolve(conversion.sentence, conversion.node(modal), toEvent));
  const movable = (): Edge | undefined =>
    conversion.node(modal).edges.find((edge) => canMove(edge, conversion.node(event)));
  for (let edge = movable(); edge; edge = movable()) {
    conversion.apply(moveBranch(conversion.sentence, edge, conversion.node(event)));
  }
  conversion.apply(deleteBranch(conversion.sentence, conversion.node(modal).parent!));
}

function planFor(modal: Node, conversion: Conversion): Plan | undefined {
  const plan = MODALS.has(modal.concept) ? planForPredicate(modal, conversion) : planForAdverb(modal);
  if (!plan || conversion.isLinked(modal)) return undefined;
  const { link, event } = plan;
  const { sentence } = conversion;
  const isOpenEvent = (node: Node): boolean =>
    isRoleset(node.concept) && !MODALS.has(node.concept) && !attributeOf(node, ':modal-strength');
  if (!conjunctsOf(event).every(isOpenEvent)) return undefined;
  if (link.source === modal) return canDissolve(sentence, modal, link) ? plan : undefined;
  const holdsComment = sentence.syntax.comments.some((comment) => encloses(link.branch, comment));
  const isFree = !modal.references.length && modal.edges.every(({ target }) => target !== event);
  return isFree && !holdsComment ? plan : undefined;
}

function planForPredicate(modal: Node, conversion: Conversion): Plan | undefined {
  const rule = MODALS.get(modal.concept)!;
  const [toEvent, ...others] = linksFrom(modal).filter(({ role }) => NUMBERED.test(role) && role !== rule.agent);
  const event = toEvent?.role === rule.event && !others.length ? toEvent.tail : undefined;
  if (!toEvent || !event || conversion.hasOwnWord(modal, rule.ownWords)) return undefined;
  if (toEvent.edge.source !== modal && toEvent.edge !== modal.parent) return undefined;
  if ([':aspect', ':modal-strength', ':degree'].some((role) => attributeOf(modal, role))) return undefined;
  if (modal.edges.some(({ role, target }) => role === ':ARG2-of' && target?.concept === 'have-degree-91'))
    return undefined;
  if (modal.parent?.role === ':ARG2' && modal.parent.source.concept === 'have-degree-91') return undefined;

  const agent = rule.agent ? edgeOf(modal, rule.agent) : undefined;
  if (rule.agent && [modal.parent, ...modal.references].some((edge) => edge?.role === invert(rule.agent!)))
    return undefined;
  if (agent && !canGiveUp(agent, event)) return undefined;

  // "Cannot not" would need two polarities on one node.
  if (attributeOf(modal, ':polarity') && attributeOf(event, ':polarity')) return undefined;
  const strengths = isNegated(modal) ? rule.negatedModal : isNegated(event) ? rule.negatedEvent : rule.plain;
  return { link: toEvent.edge, event, agent, strengths };
}

/** The agent must take part in the event, or be able to. */
function canGiveUp(agent: Edge, event: Node): boolean {
  const { target } = agent;
  if (!target || target === event) return false;
  const takesPart = conjunctsOf(event).some((each) => linksFrom(each).some(({ tail }) => tail === target));
  const isOnlyHere = defines(agent) && !target.references.length;
  return (
    takesPart || (isOnlyHere && isRoleset(event.concept) && !linksFrom(event).some(({ role }) => role === ':ARG0'))
  );
}

/** `:mod (p / probable)`, and `(p / probable :domain ...)`. */
function planForAdverb(modal: Node): Plan | undefined {
  const [plain, negative] = ADVERBS.get(modal.concept) ?? [];
  if (!plain || !negative) return undefined;
  const domain = edgeOf(modal, ':domain');
  const link = domain ?? (modal.parent?.role === ':mod' ? modal.parent : undefined);
  const event = domain ? domain.target : link?.source;
  if (!link || !event || modal.edges.length > (domain ? 1 : 0)) return undefined;
  return { link, event, agent: undefined, strengths: [isNegated(event) ? negative : plain] };
}
