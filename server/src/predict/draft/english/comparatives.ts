import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { ownWords } from '../../clause-links/patterns/matcher';
import type { Composer } from './composer';
import { draftNode, type DraftNode } from './draft';

const DEGREE_WORD = /^(?:more|less|fewer)$/;
const DEGREE_ADVERB = /^(?:more|less|most|least|too|enough)$/;
const DEGREE_OF_TAG = new Map([
  ['JJR', 'more'],
  ['JJS', 'most'],
]);

/** The quality in "the faster" or "more slowly". There is none in "the more you read". */
export function comparativeOf(tree: Tree, words: readonly Word[]): Word | undefined {
  const last = words.at(-1);
  if (!last || !DEGREE_WORD.test(lowerForm(last))) return last;
  const next = tree.words[last.index + 1];
  return next?.upos === 'ADJ' || next?.upos === 'ADV' ? next : undefined;
}

/** The `more` of "taller" or the `too` of "too old", unless a link between clauses already expresses it. */
export function degreeOf(composer: Composer, word: Word): DraftNode | undefined {
  if (word.upos !== 'ADJ' || DEGREE_ADVERB.test(lowerForm(word)) || !hasSubject(composer.tree, word)) return undefined;
  if (composer.links.some((link) => ownWords(link).includes(word))) return undefined;
  const adverb = composer.dependents(word, 'advmod').find((child) => DEGREE_ADVERB.test(lowerForm(child)));
  if (adverb) composer.spent.add(adverb);
  const concept = adverb ? lowerForm(adverb) : DEGREE_OF_TAG.get(word.xpos);
  return concept === undefined ? undefined : draftNode(concept, [adverb ?? word]);
}

function hasSubject(tree: Tree, adjective: Word): boolean {
  return hasRelation(adjective, 'amod', 'xcomp') || tree.child(adjective, 'nsubj', 'csubj') !== undefined;
}

/** "She is taller than her brother". */
export function degreeClause(
  composer: Composer,
  word: Word,
  quality: DraftNode,
  degree: DraftNode,
  subject?: Word,
): DraftNode {
  const node = draftNode('have-degree-91', composer.tree.children(word, 'cop'));
  const standard = composer.dependents(word, 'obl').find((other) => composer.tree.preposition(other) === 'than');
  if (subject) composer.add(node, ':ARG1', composer.phrase(subject));
  composer.add(node, ':ARG2', quality);
  composer.add(node, ':ARG3', degree);
  if (standard) composer.add(node, ':ARG4', composer.phrase(standard));
  return hasRelation(word, 'amod') ? node : { ...node, predicate: word };
}
