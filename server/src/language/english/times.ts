import { hasRelation, type Tree } from '../tree';
import type { Word } from '../word';

/** "Every day" and "each spring" say how often. */
export function isRecurringTime(tree: Tree, word: Word): boolean {
  const isEach = tree.children(word, 'det').some(({ lemma }) => lemma === 'every' || lemma === 'each');
  return isEach && word.entity === 'time' && hasRelation(word, 'obl') && !tree.preposition(word);
}
