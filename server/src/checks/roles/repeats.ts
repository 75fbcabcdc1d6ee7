import type { Node } from '../../graph/sentence';
import type { SentenceContext } from '../check';
import type { RoleUse } from '../role-uses';

/** A second use of a role on one node, with any inverse turned round. */
export interface Repeat {
  readonly head: Node;
  readonly use: RoleUse;
  readonly first: RoleUse;
  /** Whether it says just what `first` says. */
  readonly isCopy: boolean;
}

let last: { uses: SentenceContext['uses']; repeats: Repeat[] } | undefined;

/** Two checks ask in turn, so the last answer is kept. */
export function repeatsIn({ uses }: SentenceContext): readonly Repeat[] {
  if (last?.uses !== uses) last = { uses, repeats: findRepeats(uses) };
  return last.repeats;
}

function findRepeats(uses: readonly RoleUse[]): Repeat[] {
  const repeats: Repeat[] = [];
  const byHead = new Map<Node, RoleUse[]>();
  for (const use of uses) {
    const head = use.isInverse ? use.edge.target : use.edge.source;
    if (!head) continue;
    const earlier = byHead.get(head);
    if (!earlier) {
      byHead.set(head, [use]);
      continue;
    }
    const first = earlier.find((other) => other.base === use.base);
    if (first) {
      const original = earlier.find((other) => other.base === use.base && tailOf(other) === tailOf(use));
      repeats.push({ head, use, first: original ?? first, isCopy: original !== undefined });
    }
    earlier.push(use);
  }
  return repeats;
}

function tailOf({ edge, isInverse }: RoleUse): Node | string | undefined {
  return isInverse ? edge.source : (edge.target ?? edge.value);
}
