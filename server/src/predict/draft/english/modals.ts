import { addBranch, draftNode, type DraftNode } from '../../../graph/draft';
import { MODAL_WORDS, MODALS } from '../../../language/english/modality';
import { lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { lowerLemma, subjectOf, type Composer } from './composer';

/** The verb that "have to", "be able to", "used to", "be going to", "be about to" or "let's" serves as an auxiliary. */
export function verbAfterSemiModal(tree: Tree, word: Word): Word | undefined {
  const verb = tree.child(word, 'xcomp') ?? (/able$/.test(word.lemma) ? tree.child(word, 'advcl') : undefined);
  if (verb && isLetUs(tree, word)) return verb;
  const isUsedTo = word.lemma === 'use' && word.xpos !== 'VBN' && !tree.child(word, 'cop');
  const isGotTo = lowerForm(word) === 'got' && (tree.child(word, 'aux') ?? tree.words[word.index + 1]?.form === 'ta');
  const isSemiModal =
    /^(?:have|able|unable|ought|going|gon|about)$/.test(word.lemma === 'go' ? lowerForm(word) : word.lemma) ||
    isUsedTo ||
    isGotTo;
  const isBare = word.upos === 'ADJ' || !tree.child(word, 'obj', 'aux:pass', 'obl');
  return verb && isSemiModal && isBare && tree.clauseKind(verb) === 'infinitive' ? verb : undefined;
}

export function isLetUs(tree: Tree, word: Word): boolean {
  const object = tree.words[word.index + 1];
  return word.lemma === 'let' && !tree.child(word, 'nsubj') && /^(?:['’]s|us)$/.test(object?.form ?? '');
}

/** AMR makes each modal a concept above its event. */
export function underModals(composer: Composer, predicate: Word, event: DraftNode): DraftNode {
  return modalWordsOf(composer, predicate).reduce(
    (inner, [word, name]) => {
      const { concept, takesNegation } = MODAL_WORDS.get(name)!;
      const modal = draftNode(concept, [word.index]);
      // In "is able not to laugh", the negation is the verb's own.
      const isOwn = word !== predicate || isNegatedItself(composer.tree, word);
      const isDenied = Boolean(takesNegation) && isOwn && liftNegation(inner);
      if (isDenied !== (name === 'unable')) addBranch(modal, ':polarity', '-');
      addBranch(modal, MODALS.get(concept)!.event, inner);
      return modal;
    },
    underPreference(composer, predicate, event),
  );
}

/** "Would rather stay" is a preference, and says nothing of what happens. */
function underPreference({ tree, built }: Composer, predicate: Word, event: DraftNode): DraftNode {
  const rather = ratherOf(tree, predicate);
  if (!rather) return event;
  const subject = subjectOf(tree, predicate);
  const preference = draftNode('prefer-01', [rather.index]);
  if (subject && built.has(subject)) addBranch(preference, ':ARG0', built.get(subject)!);
  addBranch(preference, ':ARG1', event);
  return preference;
}

function ratherOf(tree: Tree, predicate: Word): Word | undefined {
  if (tree.child(predicate, 'aux')?.lemma !== 'would') return undefined;
  return tree
    .children(predicate, 'advmod')
    .find(({ lemma, index }) => lemma === 'rather' && index < (tree.child(predicate, 'cop') ?? predicate).index);
}

/** From the inside out, each with its name in the lexicon. */
function modalWordsOf(composer: Composer, predicate: Word): [Word, string][] {
  const { tree } = composer;
  const names = (word: Word): string =>
    word.lemma === 'use' ? 'used' : word.lemma === 'get' ? 'have' : lowerLemma(word);
  const isYetTo = tree.children(predicate, 'advmod').some(({ lemma }) => lemma === 'yet');
  const hadBetter = tree
    .children(predicate, 'advmod')
    .find((word) => lowerForm(word) === 'better' && word.index < predicate.index && tree.child(predicate, 'aux'));
  const words = [
    ...(verbAfterSemiModal(tree, predicate) && !isYetTo ? [predicate] : []),
    ...tree.children(predicate, 'aux').filter(({ xpos, lemma }) => xpos === 'MD' || lemma === 'need'),
    ...tree.children(predicate, 'advmod').filter(({ upos }) => upos === 'ADV'),
  ];
  const named = words.map((word): [Word, string] => [word, word === hadBetter ? 'should' : names(word)]);
  return named.filter(([, name]) => MODAL_WORDS.has(name));
}

/** The words that `underModals` will account for. */
export function modalAdverbsOf(composer: Composer, predicate: Word): Word[] {
  const words = [...modalWordsOf(composer, predicate).map(([word]) => word), ratherOf(composer.tree, predicate)];
  return words.flatMap((word) => (word && word !== predicate ? [word] : []));
}

function isNegatedItself(tree: Tree, word: Word): boolean {
  return tree.children(word, 'advmod').some(({ lemma }) => lemma === 'not' || lemma === 'never');
}

/** Takes the negation off an event, and says whether there was one. */
function liftNegation(event: DraftNode): boolean {
  const denial = event.branches.find(({ role, target }) => role === ':polarity' && target === '-');
  event.branches = event.branches.filter((branch) => branch !== denial);
  return denial !== undefined;
}
