import { addBranch, branchOf, draftNode, type DraftNode } from '../../../graph/draft';
import { hasRelation, lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { Composer } from './composer';

/** The negative words that depend on a word. They are taken before its other dependents, which would give them nodes. */
export function takeNegations(composer: Composer, word: Word): Word[] {
  const { tree } = composer;
  const taken: Word[] = [];
  for (let found; (found = composer.take(word, /^(?:not|never|no|non)$/, 'advmod', 'det', 'amod', 'dep', 'conj'));) {
    const next = tree.words[found.index + 1];
    // "Not only" adds, and "or not" asks.
    if (next && found.lemma === 'not' && /^(?:only|just)$/.test(next.lemma)) composer.absorbed.add(next);
    else if (found.relation !== 'conj') taken.push(found);
  }

  const nor = (each: Word): Word | undefined => tree.children(each, 'cc').find((cc) => lowerForm(cc) === 'nor');
  const hasNor = tree.children(word, 'conj').some(nor);
  // A parser may give the "neither" of "neither John nor Mary came" to the verb.
  const neither = tree.words.findLast((each) => lowerForm(each) === 'neither' && each.index < word.index);
  const isPaired = (each: Word): boolean =>
    tree.words.some((other) => lowerForm(other) === 'nor' && other.index > each.index);
  if (neither && isPaired(neither)) composer.absorbed.add(neither);
  const inverted =
    neither?.head === word.index && !isPaired(neither) && composer.take(word, /^neither$/, 'advmod', 'cc');
  return [
    ...taken,
    ...[nor(word), hasNor && neither, inverted].filter((each) => typeof each === 'object'),
    ...takeFromObject(composer, word),
  ];
}

/** "Has no money" denies the having. A subject keeps its "no", which also reaches the verbs that share it. */
function takeFromObject(composer: Composer, word: Word): Word[] {
  const object = word.upos === 'VERB' ? composer.tree.child(word, 'obj') : undefined;
  const isAlone =
    object &&
    !composer.built.has(object) &&
    !composer.tree.children(word, 'advmod').some(({ lemma }) => lemma === 'not');
  const no = isAlone && composer.take(object, /^no$/, 'det');
  return no ? [no] : [];
}

export function negate(node: DraftNode, negations: readonly Word[]): void {
  if (negations.length && !branchOf(node, ':polarity')) addBranch(node, ':polarity', '-');
  const never = negations.find(({ lemma }) => lemma === 'never');
  if (never) addBranch(node, ':time', draftNode('ever', [never.index]));
}

/** "The firm has yet to answer" says that it has not. */
export function isYetTo(composer: Composer, word: Word): boolean {
  const { tree } = composer;
  const yet = tree.words.find(
    ({ lemma, index }) =>
      lemma === 'yet' &&
      index < word.index &&
      tree.words[index + 1]?.xpos === 'TO' &&
      tree.words[index + 1]?.head === word.index,
  );
  return yet !== undefined && !hasRelation(yet, 'cc');
}
