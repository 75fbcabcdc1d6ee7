import { isNeverEvent } from '../schema/concepts';
import type { Node } from './sentence';

/** An aspect marks a node as an event. Arguments only suggest one, as nouns such as "teacher" have them too. */
export type EventEvidence = 'aspect' | 'arguments' | undefined;

const ARGUMENTS = new Set(Array.from({ length: 10 }, (_, number) => `:ARG${number}`));
const INVERSE_ARGUMENTS = new Set(Array.from(ARGUMENTS, (role) => `${role}-of`));
const ABSTRACT = /-91$/;

export function eventEvidence(node: Node): EventEvidence {
  let evidence: EventEvidence;
  for (const { role } of node.edges) {
    if (role === ':aspect') evidence = 'aspect';
    else if (!evidence && role.length === ':ARG0'.length && ARGUMENTS.has(role)) evidence = 'arguments';
  }
  if (!evidence && (isInverseArgument(node) || (hasSense(node.concept) && ABSTRACT.test(node.concept))))
    evidence = 'arguments';
  return evidence && isNeverEvent(node.concept) ? undefined : evidence;
}

/** A quick first test for a concept such as `bark-01`. */
export function hasSense(concept: string): boolean {
  return concept.length > 3 && concept[concept.length - 3] === '-';
}

function isInverseArgument({ parent, references }: Node): boolean {
  if (parent && INVERSE_ARGUMENTS.has(parent.role)) return true;
  return references.length > 0 && references.some(({ role }) => INVERSE_ARGUMENTS.has(role));
}
