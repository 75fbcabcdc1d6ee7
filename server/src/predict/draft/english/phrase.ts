import { addBranch, choiceOf, draftNode, type DraftNode } from '../../../graph/draft';
import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { ReadLink } from '../../clause-links/links';
import { isCoordination } from '../../clause-links/patterns/relations';
import { subjectOf, type Composer } from './composer';
import { coordinate, sharesAuxiliary } from './coordination';
import { underOuterSubject } from './copula';
import { fillSkeleton } from './fill-skeleton';
import { underModals } from './modals';
import { addMood, aroundUtterance, liftQuestionWord } from './utterances';
import { wordNode } from './word-node';

/** A word's node, inside each of the layers that can stand around it, from the inside out. */
export function buildPhrase(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree, materials } = composer;
  const own = materials.bare ? placeholder(composer, word) : wordNode(composer, word, understood);
  const subject = subjectOf(tree, word) ?? understood;
  const links = composer.links.filter(({ matrix }) => matrix === word);
  const join = (node: DraftNode, link: ReadLink): DraftNode =>
    fillSkeleton(composer, link, node, composer.phrase(link.subordinate, subject));
  const ranked = (wanted: Rank): ReadLink[] => links.filter((link) => rankOf(link) === wanted);
  const conjuncts = [
    ...ranked('coordinate').map(({ subordinate }) => subordinate),
    ...unlinkedConjuncts(composer, word),
  ];
  const isInner = (conjunct: Word): boolean => !materials.bare && sharesAuxiliary(tree, word, conjunct);

  let node = ranked('complement').reduce(join, own);
  node = coordinate(composer, word, node, subject, conjuncts.filter(isInner));
  if (!materials.bare)
    node = addMood(composer, word, underOuterSubject(composer, word, underModals(composer, word, node)), own);
  node = ranked('adverbial').reduce(join, node);
  node = coordinate(
    composer,
    word,
    node,
    subject,
    conjuncts.filter((conjunct) => !isInner(conjunct)),
  );
  rescueLinks(composer, word, own);
  return materials.bare ? node : aroundUtterance(composer, word, liftQuestionWord(composer, word, node));
}

type Rank = 'complement' | 'adverbial' | 'coordinate';

function rankOf({ sense, subordinate }: ReadLink): Rank {
  if (sense.relation === 'complement') return 'complement';
  return isCoordination(sense.relation) || hasRelation(subordinate, 'conj') ? 'coordinate' : 'adverbial';
}

function unlinkedConjuncts(composer: Composer, word: Word): Word[] {
  return composer.materials.bare
    ? []
    : composer.dependents(word, 'conj', 'parataxis', 'list').filter(({ lemma }) => lemma !== 'not');
}

function placeholder(composer: Composer, word: Word): DraftNode {
  const concept = `V${composer.built.size + 1}`;
  const node = { ...draftNode(concept, [word.index]), choice: choiceOf([concept]) };
  composer.built.set(word, node);
  return node;
}

/** In the bare form, a link inside a phrase that is not built still belongs in the graph. The annotator is asked for its role. */
function rescueLinks(composer: Composer, word: Word, node: DraftNode): void {
  const { links, tree, built } = composer;
  for (const { matrix } of links) {
    if (built.has(matrix) || !tree.isWithin(matrix, word)) continue;
    const above = links.filter((link) => tree.isWithin(matrix, link.matrix) && !built.has(link.matrix));
    const outermost = above.find((link) => above.every((other) => tree.isWithin(other.matrix, link.matrix)));
    const clause = outermost?.matrix ?? matrix;
    const role = hasRelation(clause, 'xcomp', 'ccomp') ? ':topic' : ':mod';
    addBranch(node, role, composer.phrase(clause), choiceOf([role]));
  }
}
