import { edgeOf } from '../graph/nodes';
import { renameRole } from '../rewrite/branches';
import { canDissolve } from '../rewrite/dissolve';
import { QUOTATION_MARK } from './speech';
import { oneByOne } from './stage';
import { unwrap } from './wrapping';

/** AMR puts "Ada, come here" under a saying that has a hearer, but neither a word nor a speaker. */
export const convertVocatives = oneByOne({
  id: 'Vocative',
  title: 'Change the hearer of an unspoken say-01 to :vocative',
  applies(node, conversion) {
    if (node.concept !== 'say-91' || conversion.source.dialect !== 'amr' || node.edges.length !== 2) return false;
    // In a quotation there is a saying anyway, and the release keeps its hearer there.
    if (conversion.words.some((word) => QUOTATION_MARK.test(word))) return false;
    const said = edgeOf(node, ':ARG1');
    if (!said || !edgeOf(node, ':ARG2')?.target || node.references.length || conversion.positionsOf(node).length)
      return false;
    return !conversion.isLinked(node) && canDissolve(conversion.sentence, node, said);
  },
  convert(node, conversion) {
    conversion.apply([renameRole(edgeOf(node, ':ARG2')!, ':vocative')]);
    unwrap(conversion, edgeOf(conversion.node(node.variable), ':ARG1')!);
  },
});
