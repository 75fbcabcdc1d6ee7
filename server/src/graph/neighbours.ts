import type { Node } from './sentence';
import { linksAround, type Link } from './triples';

const COORDINATIONS = new Set(['and', 'or', 'either', 'slash', 'amr-choice', 'umr-choice']);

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
