import type { Dialect } from '../../../graph/sentence';
import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import { isCoordination } from '../../clause-links/patterns/relations';
import { own } from '../../senses/senses';
import type { Composer, ReadLink } from './composer';
import { draftNode, type DraftNode } from './draft';
import { fillSkeleton } from './fill-skeleton';

const OPENERS: Readonly<Record<string, Readonly<Record<Dialect, readonly [concept: string, role: string]>>>> = {
  but: { amr: ['contrast-01', ':ARG2'], umr: ['contrast-91', ':ARG2'] },
};

/** Joins a word's node to its conjuncts. "A, B and C" is one list, and its last conjunction names it. */
export function coordinate(
  composer: Composer,
  word: Word,
  first: DraftNode,
  subject: Word | undefined,
  links: readonly ReadLink[],
): DraftNode {
  const { tree } = composer;
  const unlinked = composer.bare
    ? []
    : composer.dependents(word, 'conj', 'parataxis').filter(({ lemma }) => lemma !== 'not');
  const conjuncts = [
    ...links.map(({ subordinate }) => subordinate),
    ...unlinked.filter(
      (other) =>
        other.relation === 'conj' || (other.index > word.index && tree.isPredicate(other) && tree.isPredicate(word)),
    ),
  ].sort((a, b) => a.index - b.index);

  let top = first;
  let list: DraftNode | undefined;
  for (const conjunct of conjuncts) {
    const node = composer.phrase(conjunct, conjunct.relation === 'conj' ? subject : undefined);
    const link = links.find(({ subordinate }) => subordinate === conjunct);
    if (link && !isCoordination(link.sense.relation)) {
      [top, list] = [fillSkeleton(composer, link, top, node), undefined];
      continue;
    }
    const conjunction = link ? connectiveWords(link) : tree.children(conjunct, 'cc');
    const isAlternative = link
      ? link.sense.relation === 'alternative'
      : conjunction.some((cc) => lowerForm(cc) === 'or');
    const concept = isAlternative ? 'or' : 'and';
    if (list && (list.concept === concept || !list.words.length)) {
      Object.assign(list, { concept, words: conjunction });
      list.branches.push({ role: `:op${list.branches.length + 1}`, target: node });
    } else if (link) {
      top = list = fillSkeleton(composer, link, top, node);
    } else {
      top = list = draftNode(concept, conjunction, { role: ':op1', target: top }, { role: ':op2', target: node });
    }
  }
  return top;
}

/** A sentence that begins with "But" is the second half of a contrast with something said before it. */
export function openWithConjunction(composer: Composer, top: Word, node: DraftNode): DraftNode {
  const word = composer.dependents(top, 'cc').find(({ index }) => index < top.index);
  const [concept, role] = (word && own(OPENERS, lowerForm(word))?.[composer.dialect]) ?? [];
  return word && concept && role && !composer.bare ? draftNode(concept, [word], { role, target: node }) : node;
}
