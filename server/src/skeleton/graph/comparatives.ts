import { lowerForm, type Tree } from '../../nlp/tree';
import type { Word } from '../../nlp/word';

const DEGREE_WORD = /^(?:more|less|fewer)$/;

/** The quality in "the faster" or "more slowly". There is none in "the more you read". */
export function comparativeOf(tree: Tree, words: readonly Word[]): Word | undefined {
  const last = words.at(-1);
  if (!last || !DEGREE_WORD.test(lowerForm(last))) return last;
  const next = tree.words[last.index + 1];
  return next?.upos === 'ADJ' || next?.upos === 'ADV' ? next : undefined;
}
