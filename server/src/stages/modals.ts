import { attributeOf } from '../graph/attributes';
import { conjunctsOf, linksFrom } from '../graph/neighbours';
import { edgeOf, isRoleset } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import { invert, linksAround } from '../graph/triples';
import { MODALITY, MODALS } from '../language/english/modality';
import { modalityOf } from '../predict/modality/stance';
import { addBranches } from '../rewrite/branches';
import { deleteBranch } from '../rewrite/delete';
import { canDissolve, dissolve } from '../rewrite/dissolve';
import { canMove, moveBranch } from '../rewrite/move';
import { encloses } from '../text/span';
import type { Conversion } from './conversion';
import { modalBranches } from './events';
import { oneByOne, type Stage } from './stage';

/** A modal node that can give way to its event. */
interface Plan {
  /** The edge between the two, in either direction. */
  readonly link: Edge;
  readonly event: Node;
  readonly agent: Edge | undefined;
}

const NUMBERED = /^:ARG\d$/;

const removeModals = oneByOne({
  id: 'Modals',
  title: 'Change modal predicates to modal strength',
  applies: (node, conversion) => planFor(node, conversion) !== undefined,
  wantsModels: (node) => MODALS.has(node.concept),
  convert(modal, conversion) {
    const { event, agent } = planFor(modal, conversion)!;
    if (agent) conversion.apply(deleteBranch(conversion.sentence, agent));
    conversion.successors.set(modal.variable, event.variable);
    removeModal(conversion, modal.variable, event.variable);
  },
});

/** The strengths are read while the modals still stand, and written once they have gone. */
export const convertModals: Stage = {
  ...removeModals,
  run(conversion) {
    const plans = conversion.nodes.flatMap((node) => planFor(node, conversion) ?? []);
    const events = new Set(plans.flatMap(({ event }) => conjunctsOf(event)));
    const modalities = [...events].map((event) => ({ event, ...modalityOf(event, conversion.grammar) }));
    removeModals.run(conversion);
    const { sentence } = conversion;
    conversion.apply(
      modalities.flatMap(({ event, ...modality }) => {
        const node = sentence.variables.get(event.variable);
        return node && !MODALS.has(node.concept)
          ? [addBranches(sentence, node, modalBranches(node, modality, conversion))]
          : [];
      }),
    );
  },
};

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
  const plan = planForAdverb(modal) ?? (MODALS.has(modal.concept) ? planForPredicate(modal, conversion) : undefined);
  if (!plan || conversion.isLinked(modal)) return undefined;
  const { link, event } = plan;
  const { sentence } = conversion;
  // In "might have to leave", the inner modal goes first.
  const isOpenEvent = (node: Node): boolean =>
    isRoleset(node.concept) && !MODALS.has(node.concept) && !attributeOf(node, ':modal-strength');
  const isInnerModal = (node: Node): boolean => node.parent === link && planFor(node, conversion) !== undefined;
  if (!conjunctsOf(event).every(isOpenEvent) && !(MODALS.has(event.concept) && isInnerModal(event))) return undefined;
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
  return { link: toEvent.edge, event, agent };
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

/** `:mod (p / probable)`, `(p / probable :domain ...)`, and `:time (u / use-03)` for "used to". */
function planForAdverb(modal: Node): Plan | undefined {
  const { parent } = modal;
  if (modal.concept === 'use-03' && !modal.edges.length && /^:(?:time|temporal)$/.test(parent?.role ?? ''))
    return { link: parent!, event: parent!.source, agent: undefined };
  if (!MODALITY.mereHedges.includes(modal.concept)) return undefined;
  const domain = edgeOf(modal, ':domain');
  const link = domain ?? (modal.parent?.role === ':mod' ? modal.parent : undefined);
  const event = domain ? domain.target : link?.source;
  return link && event && modal.edges.length <= (domain ? 1 : 0) ? { link, event, agent: undefined } : undefined;
}
