import { branchOf, draftNode, type DraftNode } from '../../../graph/draft';
import { lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import { isCoordination } from '../../clause-links/patterns/relations';
import { indicesOf } from './chunks/chunk';
import type { Composer } from './composer';
import { fillSkeleton } from './fill-skeleton';

/** In "she cannot read or write", the second verb is under the first one's modal and negation. */
export function sharesAuxiliary(tree: Tree, first: Word, conjunct: Word): boolean {
  const isAlike = conjunct.relation === 'conj' && conjunct.xpos === first.xpos && tree.isPredicate(first);
  const isContrast = tree.children(conjunct, 'cc').some((cc) => /^(?:but|yet)$/.test(lowerForm(cc)));
  const hasAuxiliary = tree.child(first, 'aux', 'cop') !== undefined;
  return isAlike && !isContrast && hasAuxiliary && !tree.child(conjunct, 'aux', 'cop', 'nsubj');
}

export function isPlainList({ concept, branches }: DraftNode): boolean {
  return concept === 'and' && branches.every(({ role }) => role.startsWith(':op'));
}

/** Joins a word's node to its conjuncts. "A, B and C" is one list, and its last conjunction names it. */
export function coordinate(
  composer: Composer,
  word: Word,
  first: DraftNode,
  subject: Word | undefined,
  conjuncts: readonly Word[],
): DraftNode {
  const { tree } = composer;
  let top = first;
  let list: DraftNode | undefined;
  for (const conjunct of conjuncts.toSorted((a, b) => a.index - b.index)) {
    const link = composer.links.find(({ subordinate }) => subordinate === conjunct);
    const conjunction = link ? connectiveWords(link) : conjunctionOf(composer, conjunct);
    const forms = conjunction.map(lowerForm);
    const node = composer.phrase(conjunct, conjunct.relation === 'conj' ? subject : undefined);
    composer.attached.add(conjunct);

    const isAlternative = (link?.sense.relation === 'alternative' || forms.includes('or')) && !forms.includes('nor');
    const concept = isAlternative ? 'or' : 'and';

    if (link && !isCoordination(link.sense.relation)) {
      [top, list] = [fillSkeleton(composer, link, top, node), undefined];
    } else if (!link && forms.some((form) => form === 'but' || form === 'however')) {
      const sides = [top, node].map((target, at) => ({ role: `:ARG${at + 1}`, target }));
      [top, list] = [draftNode('contrast-01', indicesOf(conjunction), ...sides), undefined];
    } else if (list && (list.concept === concept || !list.words.length || !conjunction.length)) {
      if (conjunction.length) Object.assign(list, { concept, words: indicesOf(conjunction) });
      list.branches.push({ role: `:op${list.branches.length + 1}`, target: node });
    } else if (!conjunction.length && !list && isPlainList(node)) {
      const members = [top, ...node.branches.map(({ target }) => target)];
      node.branches = members.map((target, at) => ({ role: `:op${at + 1}`, target }));
      top = list = node;
    } else if (link) {
      top = list = fillSkeleton(composer, link, top, node);
    } else if (node !== top) {
      top = list = draftNode(
        concept,
        indicesOf(conjunction),
        { role: ':op1', target: top },
        { role: ':op2', target: node },
      );
    }
  }
  // "Did not eat or drink" denies both.
  const denial =
    top !== first &&
    top.concept === 'or' &&
    conjuncts.every((each) => sharesAuxiliary(tree, word, each)) &&
    branchOf(first, ':polarity');
  if (denial) {
    first.branches = first.branches.filter((branch) => branch !== denial);
    top.branches.push(denial);
  }
  return top;
}

/** "However" joins two clauses as "but" does, though it is an adverb. */
function conjunctionOf(composer: Composer, conjunct: Word): readonly Word[] {
  const conjunctions = composer.tree.children(conjunct, 'cc');
  const adverb = conjunctions.length ? undefined : composer.take(conjunct, /^however$/, 'advmod');
  return adverb ? [adverb] : conjunctions;
}
