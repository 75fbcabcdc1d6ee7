import { isRoleset } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { addBranches } from '../rewrite/branches';
import { isPluralOf, withoutClitic } from '../predict/alignment/spelling';
import { attributeOf } from '../graph/attributes';
import type { Conversion } from './conversion';
import { allAtOnce } from './stage';

/** With one of these the number is given, or is not the node's own. */
const SAYS_ENOUGH = [':refer-number', ':refer-person', ':quant', ':name', ':unit'];

export const addNumber = allAtOnce({
  id: 'Number',
  title: 'Add number to plural nouns',
  applies: isUnmarkedPlural,
  wantsModels: (node) => isRoleset(node.concept),
  convert: (node, { sentence }) => [addBranches(sentence, node, [[':refer-number', 'plural']])],
});

function isUnmarkedPlural(node: Node, conversion: Conversion): boolean {
  if (node.parent?.role === ':unit' || SAYS_ENOUGH.some((role) => attributeOf(node, role))) return false;
  const position = conversion.positionsOf(node).at(-1);
  if (position === undefined || conversion.isForeign) return false;
  const word = withoutClitic(conversion.plainWords[position] ?? '');
  if (!isRoleset(node.concept)) return isPluralOf(word, node.concept.split('-').at(-1)!);
  // "Fears" can be a verb.
  return conversion.insight.parsed?.heads[position]?.xpos === 'NNS';
}
