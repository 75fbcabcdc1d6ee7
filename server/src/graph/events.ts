import { isNeverEvent } from '../schema/concepts';
import type { Node } from './sentence';

/** An aspect marks a node as an event. Arguments only suggest one, as nouns such as "teacher" have them too. */
export type EventEvidence = 'aspect' | 'arguments' | undefined;

export function eventEvidence(node: Node): EventEvidence {
  let evidence: EventEvidence;
  for (const { role } of node.edges) {
    if (role === ':aspect') evidence = 'aspect';
    else if (role.length === 5 && role.startsWith(':ARG')) evidence ??= 'arguments';
  }
  if (!evidence && (node.concept.endsWith('-91') || isInverseArgument(node))) evidence = 'arguments';
  return evidence && isNeverEvent(node.concept) ? undefined : evidence;
}

function isInverseArgument({ parent, references }: Node): boolean {
  return (parent !== undefined && isArgumentOf(parent)) || references.some(isArgumentOf);
}

function isArgumentOf({ role }: { role: string }): boolean {
  return role.length === 8 && role.startsWith(':ARG') && role.endsWith('-of');
}
