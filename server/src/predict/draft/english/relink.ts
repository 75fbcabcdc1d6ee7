import { hasRelation, Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import type { ReadLink } from './composer';
import { WORDS } from './words';

type Movable = { -readonly [Key in keyof Word]: Word[Key] };

/** A copy of the tree in which every subordinate clause hangs directly from its matrix, whatever the construction. */
export function relink(original: Tree, links: readonly ReadLink[]): { tree: Tree; links: ReadLink[] } {
  const words: Movable[] = original.words.map((word) => ({ ...word }));
  const copy = (word: Word): Movable => words[word.index] ?? word;
  const copied = links.map((link) => ({
    ...link,
    matrix: copy(link.matrix),
    subordinate: copy(link.subordinate),
    subordinator: link.subordinator.map(copy),
    correlative: link.correlative.map(copy),
  }));

  for (const link of copied) {
    const { matrix, subordinate } = link;
    const lower: Word[] = [subordinate, ...connectiveWords(link)];
    // The parser may have put the matrix under the other clause, or under "the more".
    for (let above = words[matrix.head]; above; above = words[above.head]) {
      if (!lower.includes(above)) continue;
      Object.assign(matrix, { head: above.head, relation: above.relation });
      Object.assign(above, { head: matrix.index, relation: 'dep' });
      above = matrix;
    }
    subordinate.head = matrix.index;
    if (link.sense.relation === 'complement') subordinate.relation = 'ccomp';
    else if (!hasRelation(subordinate, 'conj')) subordinate.relation = 'advcl';
  }
  for (const word of words) {
    const verb = speechVerbOf(original, word);
    if (verb && word.relation === 'parataxis') Object.assign(word, { head: verb.index, relation: 'ccomp' });
  }
  return { tree: new Tree(words), links: copied };
}

/** The parser may set what was said beside its verb, after a colon, rather than under it. */
function speechVerbOf(tree: Tree, word: Word): Word | undefined {
  const head = tree.head(word);
  if (!head || head.index > word.index || tree.child(head, 'parataxis')?.index !== word.index) return undefined;
  const verb = tree.child(head, 'xcomp') ?? head;
  return WORDS.speechVerbs.includes(verb.lemma) && !tree.child(verb, 'obj', 'ccomp') ? verb : undefined;
}
