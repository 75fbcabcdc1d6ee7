import { attributeOf } from '../graph/attributes';
import { isUnknown } from '../graph/neighbours';
import { lemmaOf } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import { isSpeechVerb } from '../language/english/modality';
import { addBranches } from '../rewrite/branches';
import type { Conversion } from './conversion';
import { allAtOnce } from './stage';

export const markQuestions = allAtOnce({
  id: 'Questions',
  title: 'Add :mode interrogative to questions',
  isAdding: true,
  applies: isUnmarkedQuestion,
  convert: (node, { sentence }) => [addBranches(sentence, node, [[':mode', 'interrogative']])],
});

function isUnmarkedQuestion(node: Node, { sentence, words }: Conversion): boolean {
  if (!isUtterance(node) || attributeOf(node, ':mode')) return false;
  const within = sentence.nodes.filter((other) => utteranceOf(other) === node);
  if (within.some((other) => attributeOf(other, ':mode')?.value === 'interrogative')) return false;
  // "I know what he wants." has an unknown too, but asks nothing.
  const ending = words.slice(-3).join('');
  const isStatement = !words.some((word) => word.includes('?')) && /\.\W*$/.test(ending);
  if (isStatement && !(node.parent && isContent(node.parent))) return false;
  if (within.some(asks)) return true;

  // A question mark alone tells which part asks only when there is just one.
  const isBareQuotation = node.parent?.source === sentence.top && sentence.top?.concept === 'say-91';
  const isWhole = isBareQuotation || within.length === sentence.nodes.length;
  return isWhole && node.concept !== 'say-91' && /\?\W*$/.test(ending);
}

function asks(node: Node): boolean {
  return isUnknown(node) || /^(?:[au]mr-choice|request-confirmation-91)$/.test(node.concept);
}

/** The top, one sentence of several, or what someone says. */
function isUtterance(node: Node): boolean {
  const { parent, concept } = node;
  if (concept === 'multi-sentence') return false;
  return !parent || (isContent(parent) && !isUnknown(node)) || parent.source.concept === 'multi-sentence';
}

function isContent({ source, role, target }: Edge): boolean {
  const isOnlyClause = role === ':ARG1' || (role === ':ARG2' && /-\d+$/.test(target?.concept ?? ''));
  return isOnlyClause && isSpeechVerb(lemmaOf(source.concept));
}

function utteranceOf(node: Node): Node {
  return isUtterance(node) || !node.parent ? node : utteranceOf(node.parent.source);
}
