import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { subjectOf } from '../../senses/slots';
import { addClauseMarks } from './clause-marks';
import { degreeClause, degreeOf } from './comparatives';
import type { Composer } from './composer';
import { existential, predicateOfSubject } from './copula';
import { draftNode, type DraftNode } from './draft';
import { entityNode } from './entities';
import { verbAfterSemiModal } from './modals';
import { addModifiers } from './modifiers';
import { pronounNode } from './pronouns';
import { senseNode } from './sense-node';
import { conceptName } from './words';

/** The node of one word, with its arguments and modifiers. */
export function wordNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree } = composer;
  const subject = subjectOf(tree, word) ?? understood;
  const mainVerb = verbAfterSemiModal(tree, word);
  const standIn = mainVerb ? composer.phrase(mainVerb, subject) : existential(composer, word);
  const degree = degreeOf(composer, word);
  const special =
    standIn ?? pronounNode(composer, word) ?? entityNode(composer, word) ?? hyphenatedNode(composer, word);
  const node = special ?? senseNode(composer, word, understood);
  composer.built.set(word, node);
  addModifiers(composer, word, node, subject);

  let clause = node;
  if (degree) clause = degreeClause(composer, word, node, degree, subject);
  else if (!standIn && !node.predicate && isSaidOfSubject(tree, word)) {
    clause = predicateOfSubject(composer, word, node, subject);
  }
  addClauseMarks(composer, word, clause);
  return clause;
}

function isSaidOfSubject(tree: Tree, word: Word): boolean {
  return tree.child(word, 'cop') !== undefined || (word.upos === 'ADJ' && hasRelation(word, 'xcomp'));
}

/** "Grown-up" and "red-haired" are one concept each, though the treebanks make three words of them. */
function hyphenatedNode(composer: Composer, word: Word): DraftNode | undefined {
  const { words } = composer.tree;
  const isJoined = (step: number): boolean =>
    words[word.index + step]?.xpos === 'HYPH' && words[word.index + 2 * step]?.head === word.index;
  const other = words[word.index + (isJoined(-1) ? -2 : 2)];
  const isCompound = other && (isJoined(-1) || isJoined(1)) && hasRelation(other, 'compound', 'amod', 'advmod', 'obl');
  if (!isCompound || (word.upos === 'VERB' && !hasRelation(word, 'amod')) || composer.spent.has(other))
    return undefined;
  composer.spent.add(other);
  const text = (part: Word): string => (part === word && word.upos === 'NOUN' ? part.lemma : part.form);
  const parts = [word, other].sort((a, b) => a.index - b.index);
  return draftNode(conceptName(parts.map(text).join('-')), parts);
}
