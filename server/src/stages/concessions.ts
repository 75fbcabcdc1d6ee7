import { edgeOf } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { renameConcept, renameRole } from '../rewrite/branches';
import { canDissolve } from '../rewrite/dissolve';
import { oneByOne } from './stage';
import { unwrap } from './wrapping';

/** AMR has a concept for "even if", and UMR a role. */
export const convertEvenIf = oneByOne({
  id: 'EvenIf',
  title: 'Change even-if to :concessive-condition',
  applies(node, conversion) {
    const clause = node.concept === 'even-if' && node.edges.length === 1 ? edgeOf(node, ':op1') : undefined;
    if (!clause || node.references.length || !isConceded(node)) return false;
    return !conversion.isLinked(node) && canDissolve(conversion.sentence, node, clause);
  },
  convert({ variable, parent }, conversion) {
    const isRole = parent!.role === ':concession';
    conversion.apply([
      isRole
        ? renameRole(parent!, ':concessive-condition')
        : renameConcept(parent!.source, 'have-concessive-condition-91'),
    ]);
    unwrap(conversion, conversion.node(variable).edges[0]!);
  },
});

function isConceded({ parent }: Node): boolean {
  return parent?.role === ':concession' || (parent?.role === ':ARG2' && parent.source.concept === 'have-concession-91');
}
