import type { Node } from '../../graph/sentence';
import type { SentenceContext } from '../check';
import type { RoleUse } from '../role-uses';
import { sharedBetweenChecks } from '../sharing';

/** A second use of a role on one node, with any inverse turned round. */
export interface Repeat {
  readonly head: Node;
  readonly use: RoleUse;
  readonly first: RoleUse;
  /** Whether it says just what `first` says. */
  readonly isCopy: boolean;
}

export const repeatsIn = sharedBetweenChecks(findRepeats);

function findRepeats({ uses }: SentenceContext): readonly Repeat[] {
  const repeats: Repeat[] = [];
  // Each use is chained to the one before it on the same head.
  const latest = new Map<Node, number>();
  const previous: number[] = [];
  for (let at = 0; at < uses.length; at++) {
    const use = uses[at]!;
    const head = use.isInverse ? use.edge.target : use.edge.source;
    previous.push((head && latest.get(head)) ?? -1);
    if (!head) continue;
    latest.set(head, at);
    let first: RoleUse | undefined;
    let original: RoleUse | undefined;
    for (let earlier = previous[at]!; earlier >= 0; earlier = previous[earlier]!) {
      const other = uses[earlier]!;
      if (other.base !== use.base) continue;
      first = other;
      if (tailOf(other) === tailOf(use)) original = other;
    }
    if (first) repeats.push({ head, use, first: original ?? first, isCopy: original !== undefined });
  }
  return repeats;
}

function tailOf({ edge, isInverse }: RoleUse): Node | string | undefined {
  return isInverse ? edge.source : (edge.target ?? edge.value);
}
