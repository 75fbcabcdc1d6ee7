import { attributeOf } from '../graph/attributes';
import { edgeOf, isRoleset } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { isPluralOf } from '../language/english/words';
import { withoutClitic } from '../predict/alignment/spelling';
import { EVEN_ODDS, eventChanceOf } from '../predict/aspect/judge';
import { addBranches } from '../rewrite/branches';
import type { Conversion } from './conversion';
import { allAtOnce } from './stage';

/** With one of these the number is given, or is not the node's own. */
const SAYS_ENOUGH = [':refer-number', ':refer-person', ':quant', ':name', ':unit'];

export const addNumber = allAtOnce({
  id: 'Number',
  title: 'Add number to nouns',
  isAdding: true,
  applies: (node, conversion) => missingNumber(node, conversion) !== undefined,
  wantsModels: () => true,
  convert: (node, conversion) => [
    addBranches(conversion.sentence, node, [[':refer-number', missingNumber(node, conversion)!]]),
  ],
});

function missingNumber(node: Node, conversion: Conversion): 'singular' | 'plural' | undefined {
  if (node.parent?.role === ':unit' || SAYS_ENOUGH.some((role) => attributeOf(node, role))) return undefined;
  const position = wordOfNoun(node, conversion);
  if (position === undefined || conversion.isForeign) return undefined;
  const word = withoutClitic(conversion.plainWords[position] ?? '');
  const parsed = conversion.insight.analysis?.heads[position];
  // "Fears" and "abilities" are states, of which there are no more than one.
  if (isRoleset(node.concept) && eventChanceOf(parsed) >= EVEN_ODDS && parsed!.event!.aspects[0]!.value === 'state')
    return undefined;
  // "Fears" can be a verb, and "news" is no plural.
  if (parsed?.xpos === 'NNS' && isPluralOf(word, parsed.lemma.toLowerCase())) return 'plural';
  if (!isRoleset(node.concept) && isPluralOf(word, node.concept.split('-').at(-1)!)) return 'plural';
  // Without a determiner, as in "sand" or "door handle", a noun counts nothing.
  const isCounted = parsed?.xpos === 'NN' && conversion.grammar.dependentsOf(parsed, 'det', 'nmod:poss').length > 0;
  return isCounted && conversion.options.singular ? 'singular' : undefined;
}

/** "Workers" and "sisters" count the person, whichever node of its description has the word. */
function wordOfNoun(node: Node, conversion: Conversion): number | undefined {
  const own = (each: Node): number | undefined => conversion.positionsOf(each).at(-1);
  const describedBy = (holder: Node): Node[] => (own(holder) === undefined ? descriptionsOf(holder) : []);
  const holders = [node.parent?.source, node.parent?.source.parent?.source];
  if (holders.some((holder) => holder && describedBy(holder).includes(node))) return undefined;
  return [node, ...describedBy(node)].map(own).find((position) => position !== undefined);
}

function descriptionsOf({ concept, edges }: Node): Node[] {
  if (concept !== 'person' && concept !== 'thing') return [];
  const other = edges.find(({ role, target }) => role === ':mod' && target?.concept === 'other')?.target;
  if (other) return [other];
  const predicate = edges.find(({ role }) => /^:ARG\d-of$/.test(role))?.target;
  if (!predicate) return [];
  const title = /^have-(?:org-|rel-)?role-9\d$/.test(predicate.concept)
    ? edgeOf(predicate, ':ARG3')?.target
    : predicate;
  return title ? [title] : [];
}
