import { attributeOf, isRole } from '../graph/attributes';
import { isCoordination, wholesOf } from '../graph/neighbours';
import type { Node } from '../graph/sentence';
import { linksAround } from '../graph/triples';
import { mayBeEvent } from '../predict/aspect/steps';
import { governorOf } from '../predict/modality/governor';
import { addBranches } from '../rewrite/branches';
import type { Conversion } from './conversion';
import { allAtOnce, oneByOne } from './stage';
import { wrap } from './wrapping';

const QUOTATION = /^(?:["“‘«]|``) ?[^"“”«»]+ ?(?:["”’»]|'') ?[.,]?$/;
export const QUOTATION_MARK = /^(?:["“”«»]|``|'')$/;

export const addQuotes = allAtOnce({
  id: 'Quote',
  title: 'Add :quote to reported speech',
  isAdding: true,
  wantsModels: () => true,
  applies: (node, conversion) => speechOfWhole(node, conversion) !== undefined,
  convert: (node, conversion) => [
    addBranches(conversion.sentence, node, [[':quote', speechOfWhole(node, conversion)!.variable]]),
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

/** The release puts one `:quote` on the whole of a list or a contrast. An annotator may have put it on the parts. */
function speechOfWhole(whole: Node, conversion: Conversion): Node | undefined {
  if (wholesOf(whole).length > 1) return undefined;
  const parts = partsOf(whole);
  if (parts.some((part) => attributeOf(part, ':quote'))) return undefined;
  return parts.map((part) => reporterOf(part, conversion)).find((speech) => speech && !parts.includes(speech));
}

function partsOf(whole: Node): Node[] {
  const members = whole.edges.flatMap((edge) =>
    edge.target?.parent === edge && wholesOf(edge.target)[1] === whole ? partsOf(edge.target) : [],
  );
  return [whole, ...members];
}

/** The verb of speech whose content the event is. */
function reporterOf(node: Node, conversion: Conversion): Node | undefined {
  if (isCoordination(node)) return undefined;
  const governor = mayBeEvent(node.concept) ? governorOf(node, conversion.grammar) : undefined;
  const speech = governor?.kind === 'speech' ? governor.node : quoterOf(node, conversion);
  if (!speech) return undefined;
  const isQuoted = speech.edges.some(({ role }) => isRole(role, ':quote-of'));
  // A verb that is written further down would have to move up, to be defined under :quote.
  return !isQuoted && speech.tree.start < node.tree.end ? speech : undefined;
}

/** Any verb can bring in a quotation after a colon or a comma, and the quotation need not be an event. */
function quoterOf(node: Node, conversion: Conversion): Node | undefined {
  const { source: verb, role = '' } = wholesOf(node).at(-1)!.parent ?? {};
  if (!verb || !/^:ARG[1-3]$/.test(role)) return undefined;
  if (verb.concept === 'say-91') return role === ':ARG1' ? verb : undefined;
  const [[from], [to]] = [conversion.positionsOf(verb), conversion.positionsOf(node)];
  if (from === undefined || to === undefined || conversion.grammar.wordOf(verb)?.upos !== 'VERB') return undefined;
  const between = conversion.words.slice(from, to);
  const marks = [...between.keys()].filter((at) => QUOTATION_MARK.test(between[at]!));
  return marks.length === 1 && /^[:,]$/.test(between[marks[0]! - 1] ?? '') ? verb : undefined;
}
