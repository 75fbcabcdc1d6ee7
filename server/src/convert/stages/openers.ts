import { canDissolve, dissolve } from '../../rewrite/dissolve';
import { edgeOf } from '../../graph/nodes';
import { oneByOne } from './stage';

/** A sentence that begins with "And" is `(and :op2 ...)` in AMR. UMR leaves that link to the document graph. */
export const dropOpeningAnd = oneByOne({
  id: 'OpeningAnd',
  title: 'Remove an opening “and”',
  applies(node, conversion) {
    const clause = node.concept === 'and' && !node.parent ? edgeOf(node, ':op2') : undefined;
    if (!clause || node.edges.some((edge) => edge !== clause && /^:op\d/.test(edge.role))) return false;
    return !conversion.isLinked(node) && canDissolve(conversion.sentence, node, clause);
  },
  convert: (node, conversion) => void conversion.apply(dissolve(conversion.sentence, node, edgeOf(node, ':op2')!)),
});
