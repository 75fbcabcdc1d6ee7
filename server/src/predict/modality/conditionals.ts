import { hasRelation, lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';

/** A counterfactual says that its event did not happen. A hypothetical one leaves that open. */
export type Unreality = 'counterfactual' | 'hypothetical';

const REMOTE_MODAL = /^(?:would|could|might|should|['’]d)$/;
const STATIVE = /^(?:be|have|know|own|live)$/;

/** AMR has no tense, so only the words tell "if he had left, she would have cried" from "if he leaves, she will cry". */
export function unrealityOf(tree: Tree, word: Word): Unreality | undefined {
  const head = tree.head(word);
  if (head && hasRelation(word, 'conj') && !tree.child(word, 'aux', 'nsubj')) return unrealityOf(tree, head);
  // "Without your help we would have lost" says that you helped.
  if (head && tree.children(word, 'case', 'mark').some((marker) => lowerForm(marker) === 'without'))
    return word.index < head.index && unrealityOf(tree, head) === 'counterfactual' ? 'counterfactual' : undefined;
  if (isCondition(tree, word)) {
    const isWish = tree.children(word).some((child) => lowerForm(child) === 'only' && child.index < word.index);
    if (!head) return isWish ? 'counterfactual' : undefined;
    return hasRemoteModal(tree, head) ? kindOf(tree, head, word) : undefined;
  }
  if (!hasRemoteModal(tree, word)) return undefined;
  const condition = tree.children(word, 'advcl').find((child) => isCondition(tree, child));
  // "If I were you, I would not go" does not say that I go.
  const isAdvice =
    !isPerfect(tree, word) && tree.children(word, 'advmod').some(({ lemma }) => /^(?:not|never)$/.test(lemma));
  if (condition) return isAdvice ? 'hypothetical' : kindOf(tree, word, condition);
  const isForestalled = tree.child(word, 'mark')?.lemma === 'before' && auxiliariesOf(tree, word)[0] === 'could';
  const isOutcome = isPerfect(tree, word) && /^(?:would|['’]d)$/.test(auxiliariesOf(tree, word)[0]!);
  return isForestalled || isOutcome ? 'counterfactual' : undefined;
}

/** "Was going to call" and "was about to jump" tell of an intention, which has mostly come to nothing. */
export function isPastIntention(tree: Tree, word: Word): boolean {
  const head = word.relation === 'xcomp' ? tree.head(word) : undefined;
  return head !== undefined && /^(?:going|gon|about)$/.test(lowerForm(head)) && tree.verbGroup(head)[0]?.xpos === 'VBD';
}

/** "Could have won" is a guess, or else a chance that was missed. */
export function isPastChance(tree: Tree, word: Word): boolean {
  return isPerfect(tree, word) && /^(?:could|might)$/.test(auxiliariesOf(tree, word)[0]!);
}

/** "Should have called" is a reproach for what was not done, and "need not have called" for what was. */
export function isReproach(tree: Tree, word: Word): boolean {
  const [first = ''] = auxiliariesOf(tree, word);
  return isPerfect(tree, word) && (first === 'should' || first === 'need' || tree.head(word)?.lemma === 'ought');
}

/** Whether the clause opens with "as if" or "as though". */
export function isSemblance(tree: Tree, word: Word): boolean {
  const markers = tree.children(word, 'mark').flatMap((marker) => tree.subtree(marker));
  return /^as (?:if|though)$/.test(markers.map(lowerForm).join(' '));
}

function kindOf(tree: Tree, outcome: Word, condition: Word): Unreality {
  const isState = condition.upos !== 'VERB' || STATIVE.test(condition.lemma);
  return isPerfect(tree, outcome) || isPerfect(tree, condition) || isState ? 'counterfactual' : 'hypothetical';
}

/** In the past tense, after "if" or with its verb first, as in "had we known". */
function isCondition(tree: Tree, word: Word): boolean {
  const [first] = tree.verbGroup(word);
  if (!first || !(first.xpos === 'VBD' || /^(?:had|['’]d|could)$/.test(lowerForm(first)))) return false;
  const isInverted =
    /^(?:had|were)$/.test(lowerForm(first)) && tree.subtree(word).find(({ upos }) => upos !== 'PUNCT') === first;
  const hasIf = tree.children(word, 'mark').some((marker) => lowerForm(marker) === 'if');
  return (
    !hasRelation(word, 'ccomp') && !isSemblance(tree, word) && (hasIf || (isInverted && hasRelation(word, 'advcl')))
  );
}

function hasRemoteModal(tree: Tree, word: Word): boolean {
  const [first] = tree.verbGroup(word);
  return first?.xpos === 'MD' && REMOTE_MODAL.test(lowerForm(first));
}

function isPerfect(tree: Tree, word: Word): boolean {
  return tree.children(word, 'aux').some(({ lemma }) => lemma === 'have');
}

function auxiliariesOf(tree: Tree, word: Word): string[] {
  return tree.verbGroup(word).map(lowerForm);
}
