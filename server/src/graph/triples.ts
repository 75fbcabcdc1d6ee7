import type { Edge, Node, Sentence } from './sentence';

/** Roles that end in -of without being inverses. */
const FORWARD_OF = new Set([':consist-of', ':prep-on-behalf-of', ':prep-out-of']);

export function isInverse(role: string): boolean {
  return (role.endsWith('-of') && !FORWARD_OF.has(role)) || role === ':consist';
}

/** The same relation, seen from its other end. */
export function invert(role: string): string {
  if (role === ':consist') return ':consist-of';
  return isInverse(role) ? role.slice(0, -'-of'.length) : `${role}-of`;
}

/** `:ARG0` for both `:ARG0` and `:ARG0-of`. */
export function baseRole(role: string): string {
  return isInverse(role) ? invert(role) : role;
}

/** An edge with any inverse turned round. */
export interface Link {
  readonly head: Node;
  readonly role: string;
  readonly tail: Node | undefined;
  readonly edge: Edge;
}

export function linkOf(edge: Edge): Link {
  return edge.target && isInverse(edge.role)
    ? { head: edge.target, role: invert(edge.role), tail: edge.source, edge }
    : { head: edge.source, role: edge.role, tail: edge.target, edge };
}

/** Every link that has the node as its head or its tail, wherever it is written. */
export function linksAround(node: Node): Link[] {
  const links = node.parent ? [linkOf(node.parent)] : [];
  for (const edge of node.edges) links.push(linkOf(edge));
  for (const edge of node.references) if (edge.source !== node) links.push(linkOf(edge));
  return links;
}

export type Triple = readonly [source: string, role: string, target: string];

/** What the graph says, free of its layout: an `:instance` triple for each node, and one triple for each edge. */
export function triplesOf(sentence: Sentence): Triple[] {
  return [
    ...sentence.nodes.map((node): Triple => [node.variable, ':instance', node.concept]),
    ...sentence.edges.map((edge): Triple => {
      const { head, role, tail } = linkOf(edge);
      return [head.variable, role, tail?.variable ?? edge.value ?? ''];
    }),
  ];
}

/** These point back at the event that governs them, by design. */
export const MAY_LOOP: ReadonlySet<string> = new Set([':quote', ':modal-predicate']);
