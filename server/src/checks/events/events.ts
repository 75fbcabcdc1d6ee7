import { eventEvidence } from '../../graph/events';
import type { Node, Relation, Sentence } from '../../graph/sentence';
import { isNeverEvent } from '../../schema/concepts';

/** The nodes that need an aspect, a time and a modality. An elided `event` cannot be given them. */
export function eventsOf({ nodes, relations }: Sentence): Node[] {
  const coreferent = endsOf(relations.filter(({ role }) => role === ':same-event'));
  return nodes.filter(
    (node) =>
      node.concept !== 'event' &&
      (eventEvidence(node) ?? (coreferent.has(node.variable) && !isNeverEvent(node.concept))),
  );
}

/** The variables that are in a relation of this group. */
export function relatedIn({ relations }: Sentence, group: string): Set<string> {
  return endsOf(relations.filter((each) => each.group.role.text.toLowerCase() === group));
}

function endsOf(relations: readonly Relation[]): Set<string> {
  const ends = new Set<string>();
  for (const { source, target } of relations) ends.add(source).add(target);
  return ends;
}
