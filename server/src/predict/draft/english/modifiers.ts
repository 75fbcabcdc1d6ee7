import { addBranch, hangFrom, type DraftNode } from '../../../graph/draft';
import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { addApposition, isApposition } from './appositions';
import { comparativeOf } from './comparatives';
import { isMeaningful, type Composer } from './composer';
import { isPlainList } from './coordination';
import { addEdge, controllerOf, openRoles } from './edges';
import { addFreeRelative, addRelativeClause } from './relatives';
import { SPEAKER } from './rewire';
import { roleOfWord } from './roles';

/** The layers around a word's node account for these. */
const OUTER_RELATIONS = ['conj', 'parataxis', 'list', 'vocative', 'tag', 'nsubj:outer', 'csubj:outer', SPEAKER];

/** Gives an edge to every dependent that has none yet, and that `isWanted`. */
export function addModifiers(
  composer: Composer,
  word: Word,
  node: DraftNode,
  subject: Word | undefined,
  isWanted: (child: Word) => boolean = () => true,
): void {
  const compared = composer.links.flatMap(({ correlative, subordinator }) =>
    correlative.length ? [correlative, subordinator].map((words) => comparativeOf(composer.tree, words)) : [],
  );
  const isOpen = (child: Word): boolean =>
    isMeaningful(child) && !hasRelation(child, ...OUTER_RELATIONS) && !compared.includes(child) && isWanted(child);
  for (let child; (child = composer.dependents(word).find(isOpen));) {
    composer.attached.add(child);
    if (isEmphasis(child)) composer.absorbed.add(child);
    else if (hasRelation(child, 'acl')) addRelativeClause(composer, word, node, child);
    else if (hasRelation(child, 'advcl:relcl')) addFreeRelative(composer, word, node, child);
    else if (isApposition(composer, word, child)) addApposition(composer, word, node, child);
    else if (hasRelation(child, 'amod') && !roleOfWord(composer, child)) addAdjective(composer, word, node, child);
    else
      addEdge(
        composer,
        node,
        child,
        openRoles(composer, word, node, child),
        controllerOf(composer, word, child, subject),
      );
  }
}

/** "Please", "her own house" and "the mayor himself" add no concept. */
function isEmphasis(word: Word): boolean {
  if (word.features.Reflex) return word.relation.endsWith(':unmarked') || word.relation.endsWith(':npmod');
  return word.upos !== 'VERB' && (word.lemma === 'please' || (word.lemma === 'own' && word.relation === 'amod'));
}

function addAdjective(composer: Composer, noun: Word, node: DraftNode, adjective: Word): void {
  const quality = composer.phrase(adjective, noun);
  // "A big and heavy ball" has two modifiers, and no list.
  for (const { target } of isPlainList(quality) ? quality.branches : [{ target: quality }]) {
    if (typeof target !== 'string' && !hangFrom(node, target)) addBranch(node, ':mod', target);
  }
}
