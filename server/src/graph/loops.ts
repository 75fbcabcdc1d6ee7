import { nodesOf, type DraftBranch, type DraftNode } from './draft';
import { isInverse, MAY_LOOP } from './triples';

/** A draft's guesses may contradict each other, so that a node ends up under itself. The later mention then goes. */
export function breakLoops(top: DraftNode): void {
  const below = new Map([...nodesOf(top)].map((node) => [node, [] as DraftNode[]]));
  const endsOf = (source: DraftNode, { role, target }: DraftBranch): [DraftNode, DraftNode] =>
    isInverse(role) ? [target as DraftNode, source] : [source, target as DraftNode];
  const mentions: [DraftNode, DraftBranch][] = [];
  const defined = new Set([top]);
  const visit = (node: DraftNode): void => {
    for (const branch of node.branches) {
      const { role, target } = branch;
      if (typeof target === 'string' || MAY_LOOP.has(role)) continue;
      if (defined.has(target)) {
        mentions.push([node, branch]);
        continue;
      }
      defined.add(target);
      const [from, to] = endsOf(node, branch);
      below.get(from)!.push(to);
      visit(target);
    }
  };
  visit(top);

  for (const [source, branch] of mentions) {
    const [from, to] = endsOf(source, branch);
    const reached = new Set([to]);
    for (const node of reached) for (const next of below.get(node)!) reached.add(next);
    if (reached.has(from)) source.branches.splice(source.branches.indexOf(branch), 1);
    else below.get(from)!.push(to);
  }
}
