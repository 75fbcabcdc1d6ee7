import type { Edge } from '../graph/sentence';
import { renameRole } from '../rewrite/branches';
import { wrapNode } from '../rewrite/wrap';
import { oneByOne } from './stage';

function isAsIf(edge: Edge): boolean {
  return edge.role === ':conj-as-if' && edge.target?.parent === edge;
}

/** UMR has no role for "as if", and says that one event resembles the other. */
export const convertAsIf = oneByOne({
  id: 'AsIf',
  title: 'Change :conj-as-if to resemble-91',
  applies: (node) => node.edges.some(isAsIf),
  convert(node, conversion) {
    const edge = node.edges.find(isAsIf)!;
    conversion.apply([
      renameRole(edge, ':ARG1-of'),
      ...wrapNode(conversion.sentence, edge.target!, 'resemble-91', ':ARG2'),
    ]);
  },
});
