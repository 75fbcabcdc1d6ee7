import { edgeOf, isRoleset, lemmaOf, nameWords } from '../../../graph/nodes';
import type { Node } from '../../../graph/sentence';
import { argumentOf, conjunctsOf } from '../../../graph/neighbours';
import { classFromWordnet, CONCEPTS, ENTITY_TYPES, isAnimate, NEEDS_CONTEXT, PRONOUNS, ROLE_FRAMES } from './lexicon';
import type { EntityClass } from './animacy-schema';

/** What kind of thing a node stands for. */
export interface Entity {
  /** The node that settled it: the one asked about, or one of its conjuncts. */
  readonly node: Node;
  readonly class: EntityClass;
  /** `wordnet` and `guess` are what the model improves on when it can. */
  readonly basis: 'pronoun' | 'entity-type' | 'concept' | 'predicate' | 'wordnet' | 'guess' | 'model';
}

/** Gives the class of a single node that is not a coordination. */
export type Classify = (node: Node) => Entity;

const PARTICIPANT_ROLES = [':ARG0', ':actor', ':ARG1', ':undergoer', ':theme', ':experiencer'];

/** A coordination is animate if any of its members is, and otherwise takes after the first. */
export function entityOf(node: Node, classify: Classify = classifyByLexicon): Entity {
  const members = conjunctsOf(node).map(classify);
  return members.find((member) => isAnimate(member.class)) ?? members[0] ?? classify(node);
}

/** The main argument of a predicate: the one who believes, for `believe-01`. */
export function participantOf(node: Node): Node | undefined {
  if (!isRoleset(node.concept)) return undefined;
  return PARTICIPANT_ROLES.map((role) => argumentOf(node, role)).find(Boolean);
}

export function classifyByLexicon(node: Node): Entity {
  const { concept } = node;
  const pronoun = PRONOUNS.get(concept);
  if (NEEDS_CONTEXT.has(concept)) return { node, class: pronoun ?? 'object', basis: 'guess' };
  if (pronoun) return { node, class: pronoun, basis: 'pronoun' };
  const type = ENTITY_TYPES.get(concept);
  const listed = ROLE_FRAMES.has(concept) ? 'person' : CONCEPTS.get(concept);
  if (type && edgeOf(node, ':name')) return { node, class: type, basis: 'entity-type' };
  const known = listed ?? type;
  if (known) return { node, class: known, basis: 'concept' };
  if (isRoleset(concept)) return { node, class: 'event', basis: 'predicate' };
  const general = classFromWordnet(headWordOf(node));
  return general ? { node, class: general, basis: 'wordnet' } : { node, class: 'abstract', basis: 'guess' };
}

/** The noun to look up: `dog` for `guide-dog`, and the name itself for a named `thing`. */
export function headWordOf(node: Node): string {
  const name = node.concept === 'thing' ? nameWords(node).at(-1) : undefined;
  const parts = lemmaOf(node.concept).split('-');
  return (name ?? parts.at(isRoleset(node.concept) ? 0 : -1) ?? '').toLowerCase();
}
