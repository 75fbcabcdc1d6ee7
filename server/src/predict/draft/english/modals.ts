import type { Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { Composer } from './composer';
import { draftNode, type DraftNode } from './draft';
import { lowerLemma, WORDS } from './words';

/** "Cannot" denies the possibility, where "must not" and "may not" deny the event. */
const NEGATED_OUTSIDE = ['can', 'could', 'able', 'have'];

/** The verb that "have to", "be able to", "ought to" or "be going to" serves as an auxiliary. */
export function verbAfterSemiModal(tree: Tree, word: Word): Word | undefined {
  const isSemiModal = /^(?:have|able|ought)$/.test(word.lemma) || /^(?:going|gon|used)$/i.test(word.form);
  const verb =
    isSemiModal && (word.upos === 'ADJ' || !tree.child(word, 'obj', 'aux:pass'))
      ? tree.child(word, 'xcomp')
      : undefined;
  return verb && tree.clauseKind(verb) === 'infinitive' ? verb : undefined;
}

interface Modal {
  readonly word: Word;
  readonly concept: string;
  readonly role: string;
  readonly strength: string;
}

/** The modal auxiliaries and adverbs of a predicate, and the predicate itself if it is one, as in "have to". */
function modalsOf(tree: Tree, predicate: Word): Modal[] {
  const candidates = [
    ...(verbAfterSemiModal(tree, predicate) ? [predicate] : []),
    ...tree.children(predicate, 'aux', 'advmod').filter((child) => child.xpos === 'MD' || child.upos === 'ADV'),
  ];
  return candidates.flatMap((word) =>
    Object.entries(WORDS.modals)
      .filter(([, { words }]) => words.includes(lowerLemma(word)))
      .map(([concept, { role, strength }]) => ({ word, concept, role, strength })),
  );
}

/** `neutral` or `partial`, where a modal word says so. */
export function strengthOfModal(tree: Tree, predicate: Word): string | undefined {
  const head = tree.head(predicate);
  const outer = head && verbAfterSemiModal(tree, head) === predicate ? modalsOf(tree, head) : [];
  return [...modalsOf(tree, predicate), ...outer][0]?.strength;
}

/** AMR makes a modal a concept above its event. In UMR it is the event's modal strength. */
export function underModal(composer: Composer, predicate: Word, event: DraftNode): DraftNode {
  if (composer.dialect === 'umr') return event;
  return modalsOf(composer.tree, predicate).reduce((inner, { word, concept, role }) => {
    const isOutside = NEGATED_OUTSIDE.includes(lowerLemma(word));
    const negation = inner.branches.filter((branch) => isOutside && branch.role === ':polarity');
    inner.branches = inner.branches.filter((branch) => !negation.includes(branch));
    return draftNode(concept, [word], ...negation, { role, target: inner });
  }, event);
}
