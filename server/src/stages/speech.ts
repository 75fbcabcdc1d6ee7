import { isRoleset } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { linksAround } from '../graph/triples';
import { addBranches } from '../rewrite/branches';
import { conjunctsOf, isUnknown } from '../graph/neighbours';
import { attributeOf, isRole } from '../graph/attributes';
import type { Conversion } from './conversion';
import { SPEECH } from './rules';
import { allAtOnce } from './stage';

export const addQuotes = allAtOnce({
  id: 'Quote',
  title: 'Add :quote to reported speech',
  applies: (node) => !attributeOf(node, ':quote') && isClause(node) && reporterOf(node) !== undefined,
  convert: (node, { sentence }) => [addBranches(sentence, node, [[':quote', reporterOf(node)!.variable]])],
});

export const markQuestions = allAtOnce({
  id: 'Questions',
  title: 'Add :mode interrogative to questions',
  applies: isUnmarkedQuestion,
  convert: (node, { sentence }) => [addBranches(sentence, node, [[':mode', 'interrogative']])],
});

/** The verb of speech whose content the node is. An annotator may have put `:quote` on its parts instead. */
function reporterOf(node: Node): Node | undefined {
  const speech = linksAround(node).find(
    ({ head, role, tail }) => tail === node && SPEECH.get(head.concept) === role,
  )?.head;
  const isQuoted = speech && linksAround(speech).some(({ role, tail }) => tail === speech && isRole(role, ':quote'));
  // A verb that is written further down would have to move up, to be defined under :quote.
  return speech && speech !== node && !isQuoted && speech.tree.start < node.tree.end ? speech : undefined;
}

function isClause(node: Node): boolean {
  return node.concept === 'multi-sentence' || conjunctsOf(node).some(({ concept }) => isRoleset(concept));
}

function isUnmarkedQuestion(node: Node, { sentence, words }: Conversion): boolean {
  if (!isUtterance(node) || attributeOf(node, ':mode')) return false;
  const within = sentence.nodes.filter((other) => utteranceOf(other) === node);
  if (within.some((other) => attributeOf(other, ':mode')?.value === 'interrogative')) return false;
  // "I know what he wants." has an unknown too, but asks nothing.
  const isStatement = !words.some((word) => word.includes('?')) && /\.\W*$/.test(words.slice(-3).join(''));
  if (isStatement && !SPEECH.has(node.parent?.source.concept ?? '')) return false;
  if (within.some((other) => isUnknown(other) || /^[au]mr-choice$/.test(other.concept))) return true;

  // A question mark alone tells which part asks only when there is just one.
  const isWhole = within.length === sentence.nodes.length;
  return isWhole && /\?\W*$/.test(words.slice(-3).join(''));
}

/** The top, one sentence of several, or what someone says. */
function isUtterance({ parent, concept }: Node): boolean {
  if (!parent) return concept !== 'multi-sentence';
  const isSaid = SPEECH.get(parent.source.concept) === parent.role && !/^[au]mr-unknown$/.test(concept);
  return isSaid || parent.source.concept === 'multi-sentence';
}

function utteranceOf(node: Node): Node {
  return isUtterance(node) || !node.parent ? node : utteranceOf(node.parent.source);
}
