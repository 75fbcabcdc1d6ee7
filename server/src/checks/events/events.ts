import { eventEvidence } from '../../graph/events';
import type { Node, Sentence } from '../../graph/sentence';
import { isNeverEvent } from '../../schema/concepts';

/** The nodes that need an aspect, a time and a modality. An elided `event` cannot be given them. */
export function eventsOf({ nodes, relations }: Sentence): Node[] {
  const coreferent = relations.flatMap(({ role, source, target }) => (role === ':same-event' ? [source, target] : []));
  return nodes.filter(
    (node) =>
      node.concept !== 'event' &&
      (eventEvidence(node) ?? (coreferent.includes(node.variable) && !isNeverEvent(node.concept))),
  );
}

export function isRelated({ relations }: Sentence, { variable }: Node, group: string): boolean {
  return relations.some(
    (each) => (each.source === variable || each.target === variable) && each.group.role.text.toLowerCase() === group,
  );
}
