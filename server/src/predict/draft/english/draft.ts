import { invert } from '../../../graph/triples';
import type { Word } from '../../../language/word';

/** A node of a skeleton that is being built. A node that two branches lead to is a reentrancy. */
export interface DraftNode {
  concept: string;
  /** What the annotator is asked to choose among, the concept first. One option makes a plain tab stop. */
  options?: readonly string[];
  /** The words that it is aligned to. */
  words: readonly Word[];
  /** The predicate of the clause that the node stands for, if any. */
  predicate?: Word;
  branches: DraftBranch[];
}

export interface DraftBranch {
  role: string;
  /** A node, or a constant as it is written. */
  readonly target: DraftTarget;
  /** Options for the role, as for a concept. */
  options?: readonly string[];
  /** Options for a constant. */
  readonly values?: readonly string[];
}

export type DraftTarget = DraftNode | string;

export function draftNode(concept: string, words: readonly Word[] = [], ...branches: DraftBranch[]): DraftNode {
  return { concept, words, branches };
}

export function hasRole(node: DraftNode, role: string): boolean {
  return node.branches.some((branch) => branch.role === role);
}

/** Leaves out a branch that the node already has, and one that would lead back to it. */
export function addBranch(node: DraftNode, branch: DraftBranch): void {
  const isRepeat = node.branches.some(({ role, target }) => role === branch.role && target === branch.target);
  if (!isRepeat && branch.target !== node) node.branches.push(branch);
}

/** Every node once, in the order in which they are printed. */
export function nodesOf(top: DraftNode, found = new Set<DraftNode>()): Set<DraftNode> {
  found.add(top);
  for (const { target } of top.branches) {
    if (typeof target !== 'string' && !found.has(target)) nodesOf(target, found);
  }
  return found;
}

/**
 * Hangs a clause from a node that it mentions, by turning round the branches on the shortest way between them:
 * "the boy who can swim" is `boy :ARG0-of (swim :ARG1-of possible)`. False if the clause does not mention the node.
 */
export function hangFrom(node: DraftNode, clause: DraftNode): boolean {
  const cameFrom = new Map<DraftNode, [DraftNode, DraftBranch] | undefined>([[clause, undefined]]);
  for (const source of cameFrom.keys()) {
    for (const branch of source.branches) {
      const { target } = branch;
      if (typeof target !== 'string' && !cameFrom.has(target)) cameFrom.set(target, [source, branch]);
    }
  }
  let at = node;
  for (let step = cameFrom.get(at); step; step = cameFrom.get(at)) {
    const [source, branch] = step;
    source.branches.splice(source.branches.indexOf(branch), 1);
    at.branches.push({
      role: branch.role === ':domain' ? ':mod' : invert(branch.role),
      target: source,
      options: branch.options?.map(invert),
    });
    at = source;
  }
  return at !== node;
}
