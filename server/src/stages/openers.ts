import { edgeOf } from '../graph/nodes';
import { canDissolve } from '../rewrite/dissolve';
import { oneByOne } from './stage';
import { unwrap } from './wrapping';

const WRITTEN_SENTENCE = /^\P{L}*And\b.*[.!?]\P{L}*$/u;

/**
 * A clause that begins with "and" is `(and :op2 ...)` in AMR. The release keeps that for a written sentence, and drops
 * it for a line of a transcript, where the word only carries the story on.
 */
export const dropOpeningAnd = oneByOne({
  id: 'OpeningAnd',
  title: 'Remove an opening “and”',
  applies(node, conversion) {
    const clause = node.concept === 'and' && !node.parent ? edgeOf(node, ':op2') : undefined;
    if (!clause || node.edges.some((edge) => edge !== clause && /^:op\d/.test(edge.role))) return false;
    if (!conversion.words.length || WRITTEN_SENTENCE.test(conversion.words.join(' '))) return false;
    return !conversion.isLinked(node) && canDissolve(conversion.sentence, node, clause);
  },
  convert(node, conversion) {
    unwrap(conversion, edgeOf(node, ':op2')!);
  },
});
