import type { Edge, Node } from './sentence';

// A path leads down from one node to another, and is written as its roles with the concepts between them:
// `:temporal since :op1`. The shortest is one role.

export function stepsOf(path: string): { roles: string[]; concepts: string[] } {
  const parts = path.split(' ');
  return { roles: parts.filter((_, at) => at % 2 === 0), concepts: parts.filter((_, at) => at % 2 === 1) };
}

export function isPath(text: string): boolean {
  const { roles, concepts } = stepsOf(text);
  const isRole = (part: string): boolean => part.startsWith(':');
  return roles.length === concepts.length + 1 && roles.every(isRole) && !concepts.some(isRole);
}

export function printPath(edges: readonly Edge[]): string {
  return edges.flatMap(({ source, role }, at) => (at ? [source.concept, role] : [role])).join(' ');
}

/** The ways from one node to another. Each node on a way is written there, and has nothing else below it. */
export function pathsBetween(from: Node, to: Node): Edge[][] {
  return from.edges.flatMap((edge) => {
    const { target } = edge;
    if (target === to) return [[edge]];
    const isLink = target?.parent === edge && target.edges.filter((each) => each.target).length === 1;
    return isLink ? pathsBetween(target, to).map((rest) => [edge, ...rest]) : [];
  });
}
