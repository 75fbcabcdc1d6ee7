import type { Tree } from '../../nlp/tree';
import type { Word } from '../../nlp/word';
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

/** AMR makes a modal a concept above its event. In UMR it is the event's modal strength. */
export function underModal(composer: Composer, word: Word, event: DraftNode): DraftNode {
  if (composer.dialect === 'umr') return event;
  const { tree } = composer;
  const candidates = [
    ...(verbAfterSemiModal(tree, word) ? [word] : []),
    ...tree.children(word, 'aux', 'advmod').filter((child) => child.xpos === 'MD' || child.upos === 'ADV'),
  ];
  return candidates.reduce((inner, modal) => {
    const lemma = lowerLemma(modal);
    const [concept, entry] = Object.entries(WORDS.modals).find(([, { words }]) => words.includes(lemma)) ?? [];
    if (!concept || !entry) return inner;
    const negation = inner.branches.filter(({ role }) => role === ':polarity' && NEGATED_OUTSIDE.includes(lemma));
    inner.branches = inner.branches.filter((branch) => !negation.includes(branch));
    return draftNode(concept, [modal], ...negation, { role: entry.role, target: inner });
  }, event);
}
