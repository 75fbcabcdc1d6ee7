import type { Node } from './sentence';
import { linksAround, type Link } from './triples';

const COORDINATIONS = new Set(['and', 'or', 'either', 'neither', 'slash', 'amr-choice', 'umr-choice']);

/** The links that lead out of a node, however they are written. */
export function linksFrom(node: Node): Link[] {
  return linksAround(node).filter((link) => link.head === node);
}

export function argumentOf(node: Node, role: string): Node | undefined {
  return linksFrom(node).find((link) => link.role === role)?.tail;
}

export function isCoordination(node: Node): boolean {
  return COORDINATIONS.has(node.concept);
}

/** The nodes that `and` or `or` joins, at any depth. Any other node stands for itself. */
export function conjunctsOf(node: Node, seen = new Set<Node>()): Node[] {
  if (!isCoordination(node)) return [node];
  seen.add(node);
  const operands = node.edges.flatMap(({ role, target }) =>
    /^:op\d+$/.test(role) && target && !seen.has(target) ? conjunctsOf(target, seen) : [],
  );
  return operands.length > 0 ? operands : [node];
}

export function firstConjunct(node: Node): Node {
  return conjunctsOf(node)[0] ?? node;
}

export function isUnknown(node: Node | undefined): boolean {
  return node?.concept === 'amr-unknown' || node?.concept === 'umr-unknown';
}

/** These join clauses of equal rank, so what is said of the whole is said of each part. */
const JOINERS = /^(?:multi-sentence|contrast-[09]1|but-91|consecutive|unexpected-co-occurrence-91)$/;

function isJoiner(node: Node): boolean {
  return isCoordination(node) || JOINERS.test(node.concept);
}

/** The node, and then each coordination or contrast that it is a part of, from the inside out. */
export function wholesOf(node: Node): Node[] {
  const { parent } = node;
  const isPart = parent && /^:(?:op|snt|ARG)\d+$/.test(parent.role) && isJoiner(parent.source);
  return isPart ? [node, ...wholesOf(parent.source)] : [node];
}
