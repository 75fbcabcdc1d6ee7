import { isRoleset, lemmaOf } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { participantOf, type Entity } from './animacy/entity';
import { isAnimate } from './animacy/lexicon';
import type { RoleDecision } from './decisions';
import { argumentOf, firstConjunct, isUnknown, linksFrom } from '../../graph/neighbours';
import type { Reading } from './reading';
import type { Condition, Fact } from './split-roles-schema';
import { WORD_LISTS } from './splits';

/** What the rules can ask about one decision. */
export interface Evidence {
  readonly decision: RoleDecision;
  readonly words: readonly string[];
  /** The decision's head, or the first that it joins if it is `and` or `or`. */
  readonly head: Node | undefined;
  /** The head's `:ARG0` or `:actor`. */
  readonly actor: Entity | undefined;
  readonly tail: Entity | undefined;
  /** The main argument of a tail that is a predicate. */
  readonly participant: Entity | undefined;
}

const END_POINT_ROLES = new Set([':destination', ':goal', ':direction', ':path']);

const FACTS: Readonly<Record<Fact, (evidence: Evidence) => boolean>> = {
  animate: ({ tail, participant }) => isAlive(tail) || isAlive(participant),
  animateActor: ({ actor }) => isAlive(actor),
  command: ({ head }) => head?.edges.some(({ role, value }) => role === ':mode' && value === 'imperative') ?? false,
  endPoint: ({ head }) => rolesOf(head).some((role) => END_POINT_ROLES.has(role)),
  entityHead: ({ head }) => head !== undefined && !isRoleset(head.concept),
  missingArgument: ({ decision }) => decision.shape === 'node' && !(decision.head && decision.tail),
  question: ({ decision }) => isUnknown(decision.tail),
  theme: ({ head }) => head?.parent?.role === ':theme' || rolesOf(head).includes(':theme'),
};

export async function gatherEvidence(decision: RoleDecision, reading: Reading): Promise<Evidence> {
  const classify = async (node: Node | undefined): Promise<Entity | undefined> => node && reading.entityOf(node);
  const head = decision.head && firstConjunct(decision.head);
  const tail = await classify(decision.tail);
  const participant = await classify(tail && participantOf(tail.node));
  const actor = await classify(head && (argumentOf(head, ':ARG0') ?? argumentOf(head, ':actor')));
  return { decision, words: reading.words, head, actor, tail, participant };
}

export function holds(condition: Condition, evidence: Evidence): boolean {
  const { tail, headIn, sentenceHas, fact } = condition;
  if (tail && !(evidence.tail && tail.includes(evidence.tail.class))) return false;
  if (headIn && !WORD_LISTS.get(headIn)?.has(lemmaOf(evidence.head?.concept ?? ''))) return false;
  if (sentenceHas && listedWord(sentenceHas, evidence) === undefined) return false;
  return !fact || FACTS[fact](evidence);
}

export function listedWord(list: string, { words }: Evidence): string | undefined {
  return words.find((word) => WORD_LISTS.get(list)?.has(word));
}

export function rolesOf(node: Node | undefined): string[] {
  return node ? linksFrom(node).map((link) => link.role) : [];
}

export function isAlive(entity: Entity | undefined): boolean {
  return entity !== undefined && isAnimate(entity.class);
}
