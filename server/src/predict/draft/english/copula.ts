import { addBranch, branchOf, draftNode, type DraftNode } from '../../../graph/draft';
import { stepsOf } from '../../../graph/paths';
import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { reificationOf } from '../../../schema/roles';
import { indicesOf } from './chunks/chunk';
import { addPath, subjectOf, type Composer } from './composer';
import { numbersOf } from './lexicon';
import { obliqueOf } from './prepositions';

const PLACE_ADVERB = /^(?:here|there|where|home|(?:any|every|no|some)where)$/;

/** "There is a lake" is just the lake. */
export function existential(composer: Composer, word: Word): DraftNode | undefined {
  const subject = word.lemma === 'be' ? subjectOf(composer.tree, word) : undefined;
  if (!subject) return undefined;
  composer.attached.add(subject);
  return composer.phrase(subject);
}

/** The clause in which a noun, a place, or an adjective with no roleset is said of a subject. */
export function predicateOfSubject(
  composer: Composer,
  word: Word,
  node: DraftNode,
  subject: Word | undefined,
): DraftNode {
  const { tree } = composer;
  if (!subject) return node;
  composer.attached.add(subject);
  const theme = composer.phrase(subject);
  const copula = indicesOf(tree.children(word, 'cop'));
  if (composer.chunks.get(word)?.kind === 'age') return related('age-01', copula, theme, ':ARG2', node);
  if (tree.preposition(word) === 'like')
    return related('resemble-01', indicesOf(tree.children(word, 'case')), theme, ':ARG2', node);
  if (tree.preposition(word) === 'without') {
    const lack = [
      { role: ':ARG0', target: theme },
      { role: ':ARG1', target: node },
      { role: ':polarity', target: '-' },
    ];
    return draftNode('have-03', copula, ...lack);
  }

  // "In danger" and "of use" are said of their subject.
  const isState =
    /^(?:in|of|at|under)$/.test(tree.preposition(word) ?? '') &&
    word.entity !== 'place' &&
    !tree.children(word, 'det').some(({ lemma }) => lemma === 'the' || lemma === 'a');
  if (isState && numbersOf(composer.lexicon, node.concept).includes('1') && !branchOf(node, ':ARG1')) {
    addBranch(node, ':ARG1', theme);
    return node;
  }

  const path = PLACE_ADVERB.test(lowerForm(word))
    ? ':location'
    : tree.preposition(word) && obliqueOf(composer, word).paths[0];
  // "Is due to" and "is among" have a predicate of their own.
  const [, link, role] = /^:ARG1-of (\S+) (\S+)$/.exec(path ?? '') ?? [];
  if (link) return related(link, indicesOf(tree.children(word, 'case')), theme, role!, node);
  const reification = path ? reificationOf(stepsOf(path).roles[0]!, 'amr') : undefined;
  if (path && reification) {
    const clause = draftNode(reification.concept, copula, { role: reification.head, target: theme });
    addPath(clause, path.replace(/^\S+/, reification.tail), node, tree.children(word, 'case'));
    return clause;
  }
  const target = path
    ? draftNode(tree.preposition(word)!.replaceAll(' ', '-'), indicesOf(tree.children(word, 'case')), {
        role: ':op1',
        target: node,
      })
    : node;
  addBranch(target, ':domain', theme);
  return target;
}

function related(concept: string, words: number[], theme: DraftNode, role: string, target: DraftNode): DraftNode {
  return draftNode(concept, words, { role: ':ARG1', target: theme }, { role, target });
}

/** In "the problem is that nobody cares", a whole clause is what the outer subject is. */
export function underOuterSubject(composer: Composer, word: Word, clause: DraftNode): DraftNode {
  const [subject] = composer.dependents(word, 'nsubj:outer', 'csubj:outer');
  if (!subject) return clause;
  composer.attached.add(subject);
  // A pronoun's node may be used inside the clause too.
  if (subject.upos === 'PRON' && !composer.tree.child(subject, 'acl')) {
    composer.absorbed.add(subject);
    return clause;
  }
  const theme = composer.phrase(subject);
  addBranch(theme, ':domain', clause);
  return theme;
}
