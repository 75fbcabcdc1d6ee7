import { attributeOf, isNegated } from '../../graph/attributes';
import { isCoordination, wholesOf } from '../../graph/neighbours';
import type { Node } from '../../graph/sentence';
import type { Tree } from '../../language/tree';
import type { Word } from '../../language/word';

/** A node that may be an event, as far as its graph and its sentence are known. */
export interface Mention {
  readonly concept: string;
  /** The role under which it is written, and the concept above it. A coordination in between does not count. */
  readonly role?: string | undefined;
  readonly governor?: string | undefined;
  /** The roles of its own branches. */
  readonly roles?: readonly string[];
  readonly mode?: string | undefined;
  readonly isNegated?: boolean;
  readonly tree?: Tree | undefined;
  /** The word that expresses it. */
  readonly word?: Word | undefined;
}

export function mentionOf(node: Node, tree?: Tree, word?: Word): Mention {
  const outer = wholesOf(node).at(-1)!;
  return {
    concept: node.concept,
    role: outer.parent?.role,
    governor: outer.parent?.source.concept,
    roles: node.edges.map(({ role }) => role),
    mode: (attributeOf(node, ':mode') ?? attributeOf(outer, ':mode'))?.value,
    isNegated: isNegated(node) || (isCoordination(outer) && isNegated(outer)),
    tree,
    word,
  };
}
