import { attributeOf, isRole } from '../graph/attributes';
import { wholesOf } from '../graph/neighbours';
import type { Node } from '../graph/sentence';
import { linksAround } from '../graph/triples';
import { mayBeEvent } from '../predict/aspect/steps';
import { governorOf } from '../predict/modality/governor';
import { addBranches } from '../rewrite/branches';
import type { Conversion } from './conversion';
import { allAtOnce, oneByOne } from './stage';
import { wrap } from './wrapping';

const QUOTATION = /^(?:["“‘«]|``) ?[^"“”«»]+ ?(?:["”’»]|'') ?[.,]?$/;

export const addQuotes = allAtOnce({
  id: 'Quote',
  title: 'Add :quote to reported speech',
  isAdding: true,
  wantsModels: (node) => mayBeEvent(node.concept),
  applies: (node, conversion) => reporterOf(node, conversion) !== undefined,
  convert: (node, conversion) => [
    addBranches(conversion.sentence, node, [[':quote', reporterOf(node, conversion)!.variable]]),
  ],
});

/** A sentence that is all one quotation is somebody's words, though it does not say whose. */
export const addSpeaker = oneByOne({
  id: 'Speaker',
  title: 'Put a bare quotation under say-91',
  isAdding: true,
  applies: (node, { words }) => !node.parent && QUOTATION.test(words.join(' ')) && !isReport(node),
  convert: (node, conversion) => void wrap(conversion, node, 'say-91', ':ARG1', []),
});

function isReport(top: Node): boolean {
  const isReported = linksAround(top).some(({ role }) => isRole(role, ':quote'));
  return isReported || top.concept === 'say-91';
}

/** The verb of speech whose content the event is. An annotator may have put `:quote` on the whole of that instead. */
function reporterOf(node: Node, { grammar }: Conversion): Node | undefined {
  if (!mayBeEvent(node.concept) || wholesOf(node).some((whole) => attributeOf(whole, ':quote'))) return undefined;
  const governor = governorOf(node, grammar);
  if (governor?.kind !== 'speech') return undefined;
  const speech = governor.node;
  const isQuoted = speech.edges.some(({ role }) => isRole(role, ':quote-of'));
  // A verb that is written further down would have to move up, to be defined under :quote.
  return !isQuoted && speech.tree.start < node.tree.end ? speech : undefined;
}
