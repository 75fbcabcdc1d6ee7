import type { Edge, Node, Sentence } from '../../graph/sentence';

/** "name" is also an ordinary noun. Only the strict profile takes one that has no words and no :name role as a name. */
export function nameNodes({ nodes, dialect }: Sentence, strict: boolean): Node[] {
  const all = nodes.filter((node) => node.concept === 'name');
  if (strict && dialect === 'umr') return all;
  return all.filter((node) => node.parent?.role === ':name' || node.edges.some(isWord));
}

export function isWord({ role }: Edge): boolean {
  return /^:op\d+$/.test(role);
}

export function edgesInto({ parent, references }: Node): readonly Edge[] {
  return parent ? [parent, ...references] : references;
}

/** `:ARG2` is the name of `have-name-91`. */
export function givesName({ role }: Edge): boolean {
  return role === ':name' || role === ':ARG2';
}
