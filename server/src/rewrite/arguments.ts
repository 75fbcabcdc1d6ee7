import type { Node } from '../graph/sentence';
import { invert, linksAround } from '../graph/triples';
import type { TextEdit } from '../text/edits';
import { renameRole } from './branches';

/** Gives a node's roles their new names, also where they are written as inverses under other nodes. */
export function renumberArguments(node: Node, names: ReadonlyMap<string, string>): TextEdit[] {
  return linksAround(node).flatMap(({ head, role, edge }) => {
    const name = head === node ? names.get(role) : undefined;
    return name && name !== role ? [renameRole(edge, role === edge.role ? name : invert(name))] : [];
  });
}
