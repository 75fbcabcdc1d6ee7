import { addBranch, draftNode, type DraftNode } from '../../../graph/draft';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { degreeClause, takeDegree } from './comparatives';
import { subjectOf, type Composer } from './composer';
import { existential, predicateOfSubject } from './copula';
import { isLetUs, modalAdverbsOf, verbAfterSemiModal } from './modals';
import { addModifiers } from './modifiers';
import { isYetTo, negate, takeNegations } from './negation';
import { shapedNode } from './nouns';
import { pronounNode } from './pronouns';
import { senseNode } from './sense-node';
import { openersOf } from './utterances';

/** The node of one word, with its arguments and modifiers. After a copula, the node of its whole clause. */
export function wordNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree } = composer;
  const subject = subjectOf(tree, word) ?? understood;
  const negations = takeNegations(composer, word);
  for (const adverb of [...modalAdverbsOf(composer, word), ...openersOf(composer, word)]) composer.absorbed.add(adverb);
  const degree = takeDegree(composer, word);
  const standIn =
    mainVerbNode(composer, word, subject) ??
    lightVerbNode(composer, word, subject) ??
    existential(composer, word) ??
    happening(composer, word);
  const node =
    standIn ??
    howMany(composer, word) ??
    pronounNode(composer, word) ??
    shapedNode(composer, word) ??
    senseNode(composer, word, understood);
  composer.built.set(word, node);

  const isPredicative = !standIn && !composer.clauses.has(node) && isSaidOfSubject(tree, word);
  const isOfClause = (child: Word): boolean =>
    hasRelation(child, 'nsubj', 'csubj', 'advcl') || (hasRelation(child, 'obl', 'advmod') && word.upos !== 'ADJ');
  addModifiers(composer, word, node, subject, (child) => !(degree ?? isPredicative) || !isOfClause(child));
  let clause = node;
  if (degree) clause = degreeClause(composer, word, node, degree, subject);
  else if (isPredicative) clause = predicateOfSubject(composer, word, node, subject);
  addModifiers(composer, word, clause, subject);

  negate(clause, negations);
  if (isYetTo(composer, word)) negate(clause, [word]);
  return clause;
}

function mainVerbNode(composer: Composer, word: Word, subject: Word | undefined): DraftNode | undefined {
  const { tree } = composer;
  const verb = verbAfterSemiModal(tree, word);
  if (!verb || composer.isLinked(verb)) return undefined;
  const doer = isLetUs(tree, word) ? tree.words[word.index + 1] : subject;
  for (const each of doer ? [verb, doer] : [verb]) composer.attached.add(each);
  const node = composer.phrase(verb, doer);
  if (word.lemma === 'about') addBranch(node, ':time', draftNode('about-to', [word.index]));
  return node;
}

/** "Take a walk" is just the walking. */
function lightVerbNode(composer: Composer, word: Word, subject: Word | undefined): DraftNode | undefined {
  const [noun] = word.predicate?.senses[0]?.value.endsWith('-LV') ? composer.dependents(word, 'obj', 'nsubj:pass') : [];
  if (!noun?.predicate || composer.built.has(noun) || composer.tree.child(noun, 'conj')) return undefined;
  composer.attached.add(noun);
  const node = composer.phrase(noun, noun === subject ? undefined : subject);
  node.words = [word.index, ...node.words];
  if (subject && node.branches.some(({ target }) => target === composer.built.get(subject)))
    composer.attached.add(subject);
  return node;
}

/** "The race took place in May" is just the race in May. */
function happening(composer: Composer, word: Word): DraftNode | undefined {
  const [subject, place] = [subjectOf(composer.tree, word), composer.tree.words[word.index + 1]];
  if (word.lemma !== 'take' || place?.form !== 'place' || place.head !== word.index || !subject) return undefined;
  composer.absorbed.add(place);
  composer.attached.add(subject);
  return composer.phrase(subject);
}

/** "How many" asks for the number itself. */
function howMany(composer: Composer, word: Word): DraftNode | undefined {
  const how = /^(?:many|much)$/.test(word.lemma)
    ? composer.tree.children(word).find(({ lemma }) => lemma === 'how')
    : undefined;
  const unknown = how && pronounNode(composer, how);
  if (!how || unknown?.concept !== 'amr-unknown') return undefined;
  composer.absorbed.add(how);
  unknown.words = [how.index, word.index];
  if (hasRelation(word, 'amod', 'advmod')) return unknown;
  return draftNode('thing', [], { role: ':quant', target: unknown });
}

function isSaidOfSubject(tree: Tree, word: Word): boolean {
  if (tree.child(word, 'cop') || (word.upos === 'ADJ' && hasRelation(word, 'xcomp'))) return true;
  const isAlike = hasRelation(word, 'conj') && word.upos !== 'VERB' && !subjectOf(tree, word);
  return isAlike && isSaidOfSubject(tree, tree.head(word)!);
}
