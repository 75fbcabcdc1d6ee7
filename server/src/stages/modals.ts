import { edgeOf, isRoleset } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import { invert, linksAround } from '../graph/triples';
import { addBranches } from '../rewrite/branches';
import { deleteBranch } from '../rewrite/delete';
import { canDissolve, dissolve } from '../rewrite/dissolve';
import { canMove, moveBranch } from '../rewrite/move';
import { conjunctsOf, linksFrom } from '../graph/neighbours';
import { encloses } from '../text/span';
import { attributeOf, isNegated } from '../graph/attributes';
import { inOrderOfPreference, type Conversion } from './conversion';
import { asMap, RULES } from './rules';
import { oneByOne } from './stage';

/** A modal node that can become an attribute of its event. */
interface Plan {
  /** The edge between the two, in either direction. */
  readonly link: Edge;
  readonly event: Node;
  readonly agent: Edge | undefined;
  /** For the event, or for one of its conjuncts. */
  strengthsOf(event: Node): readonly string[];
}

const MODALS = asMap(RULES.modals);
const ADVERBS = asMap(RULES.modalAdverbs);
const NUMBERED = /^:ARG\d$/;

export const convertModals = oneByOne({
  id: 'Modals',
  title: 'Change modal predicates to modal strength',
  applies: (node, conversion) => planFor(node, conversion) !== undefined,
  convert(modal, conversion) {
    const plan = planFor(modal, conversion)!;
    const { event, agent } = plan;
    const strengths = new Map(conjunctsOf(event).map((each) => [each.variable, plan.strengthsOf(each)]));
    if (agent) conversion.apply(deleteBranch(conversion.sentence, agent));
    removeModal(conversion, modal.variable, event.variable);
    const branches = conjunctsOf(conversion.node(event.variable)).map((each) => {
      const about = { variable: each.variable, attribute: ':modal-strength' };
      const strength = conversion.decide(about, inOrderOfPreference(strengths.get(each.variable)!));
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

  if (attributeOf(modal, ':polarity') && !canTakeNegation(event, modal)) return undefined;
  return { link: toEvent.edge, event, agent, strengthsOf: (each) => strengthsUnder(modal, event, each) };
}

function strengthsUnder(modal: Node, event: Node, conjunct: Node): readonly string[] {
  const rule = MODALS.get(modal.concept)!;
  return isNegated(modal)
    ? rule.negatedModal
    : isNegated(event) || isNegated(conjunct)
      ? rule.negatedEvent
      : rule.plain;
}

/** The strengths of an event whose modal has stayed a node, as in "it is impossible that". `whole` is its coordination. */
export function strengthsUnderKeptModal(event: Node, whole: Node): readonly string[] | undefined {
  const link = linksAround(whole).find(
    ({ head, role, tail }) => tail === whole && MODALS.get(head.concept)?.event === role,
  );
  return link && strengthsUnder(link.head, whole, event);
}

/** "Cannot not" would need two polarities on one node, and "wants to but cannot" would come to mean "wants not to". */
function canTakeNegation(event: Node, modal: Node): boolean {
  return [event, ...conjunctsOf(event)].every(
    (each) =>
      !attributeOf(each, ':polarity') &&
      !linksAround(each).some(({ head, role, tail }) => tail === each && head !== modal && NUMBERED.test(role)),
  );
}

/** The agent must take part in the event already, since nothing says which of its arguments it would be. */
function canGiveUp({ target }: Edge, event: Node): boolean {
  return target !== undefined && conjunctsOf(event).some((each) => linksFrom(each).some(({ tail }) => tail === target));
}

/** `:mod (p / probable)`, and `(p / probable :domain ...)`. */
function planForAdverb(modal: Node): Plan | undefined {
  const [plain, negative] = ADVERBS.get(modal.concept) ?? [];
  if (!plain || !negative) return undefined;
  const domain = edgeOf(modal, ':domain');
  const link = domain ?? (modal.parent?.role === ':mod' ? modal.parent : undefined);
  const event = domain ? domain.target : link?.source;
  if (!link || !event || modal.edges.length > (domain ? 1 : 0)) return undefined;
  return {
    link,
    event,
    agent: undefined,
    strengthsOf: (each) => [isNegated(event) || isNegated(each) ? negative : plain],
  };
}
