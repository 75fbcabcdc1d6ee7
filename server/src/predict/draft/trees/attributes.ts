// What a word's features say of its node.
import { addBranch, choiceOf, draftNode, type Choice, type DraftNode } from '../../../graph/draft';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { own } from '../../../text/tables';
import type { Lexicon, Strength } from './lexicon';

const PERSONS: Readonly<Record<string, string>> = { 1: '1st', 2: '2nd', 3: '3rd', 4: '4th' };
const NUMBERS: Readonly<Record<string, string>> = {
  Sing: 'singular',
  Plur: 'plural',
  Dual: 'dual',
  Tri: 'trial',
  Pauc: 'paucal',
};
const ASPECTS: Readonly<Record<string, string>> = {
  Perf: 'performance',
  Imp: 'activity',
  Prog: 'activity',
  Iter: 'activity',
  Hab: 'habitual',
};
const UNREAL_MOODS = ['Cnd', 'Sub', 'Pot', 'Opt', 'Des', 'Irr', 'Prp'];
const STRENGTHS: readonly Strength[] = ['full', 'partial', 'neutral'];

/** A node for whoever the person and number stand for. */
export function participant(
  { Person = '', Number = '' }: Word['features'],
  words: number[],
  concept = 'person',
): DraftNode {
  const node = draftNode(concept, words);
  if (concept === 'person' && own(PERSONS, Person)) addBranch(node, ':refer-person', PERSONS[Person]!);
  if (own(NUMBERS, Number)) addBranch(node, ':refer-number', NUMBERS[Number]!);
  return node;
}

export function addNumber(node: DraftNode, { features }: Word, marksSingular: boolean): void {
  const number = own(NUMBERS, features.Number ?? '');
  if (number && (marksSingular || number !== 'singular')) addBranch(node, ':refer-number', number);
}

/** The features of a predicate's verbs together. A finite verb's win over those of a participle. */
export function clauseFeatures(tree: Tree, word: Word): Word['features'] {
  const verbs = tree.verbGroup(word).toSorted((a, b) => Number(isFinite(a)) - Number(isFinite(b)));
  return Object.fromEntries(verbs.flatMap(({ features }) => Object.entries(features)));
}

export function isFinite({ features }: Word): boolean {
  return features.VerbForm === 'Fin' || (!features.VerbForm && (features.Mood ?? features.Person) !== undefined);
}

/** In Slavic languages, the past participle serves as a finite verb. */
export function isTensed(verb: Word): boolean {
  return isFinite(verb) || (verb.features.Tense === 'Past' && verb.features.Voice === 'Act');
}

export function addAspect(node: DraftNode, tree: Tree, word: Word, isState: boolean): void {
  const { Aspect = '', Tense } = word.features;
  const isOngoing = clauseFeatures(tree, word).Tense === 'Pres' && Tense !== 'Past';
  const byTense =
    Tense === 'Imp' || word.features.VerbForm === 'Ger' ? 'activity' : isOngoing ? 'state' : 'performance';
  const first = isState ? 'state' : Aspect === 'Imp' && isOngoing ? 'state' : (own(ASPECTS, Aspect) ?? byTense);
  addBranch(
    node,
    ':aspect',
    first,
    choiceOf([first, 'performance', 'activity', 'state', 'habitual'], { needsReview: false }),
  );
}

/** Several negative words, as negative concord has them, make one negation. */
function isNegated(tree: Tree, verb: Word, lexicon: Lexicon): boolean {
  const isNegativePhrase = (child: Word): boolean =>
    (lexicon.isNegative(child) && !/^(?:ADJ|NOUN|VERB)$/.test(child.upos)) ||
    tree.children(child, 'det').some((determiner) => determiner.features.PronType === 'Neg');
  const isOwn = (child: Word): boolean =>
    !hasRelation(child, 'conj', 'advcl', 'ccomp', 'xcomp', 'csubj', 'acl', 'parataxis', 'discourse');
  return lexicon.isNegative(verb) || tree.children(verb).filter(isOwn).some(isNegativePhrase);
}

/** The first conjunct, where this one has no subject or tense of its own and so leans on its auxiliary or copula. */
export function leansOn(tree: Tree, word: Word): Word | undefined {
  const first = hasRelation(word, 'conj') ? tree.head(word) : undefined;
  if (!first || !tree.child(first, 'aux', 'cop') || tree.child(word, 'nsubj', 'csubj', 'aux', 'cop')) return undefined;
  return word.upos === first.upos && !isTensed(word) ? first : undefined;
}

/** @param modals The verbs that the clause is the complement of, and that have no node. */
export function addModality(
  node: DraftNode,
  tree: Tree,
  word: Word,
  lexicon: Lexicon,
  modals: readonly Word[],
  role: string | undefined,
): void {
  const verbs = [word, ...modals];
  const first = leansOn(tree, word);
  const dependents = [...verbs.flatMap((verb) => tree.children(verb)), ...(first ? tree.children(first, 'aux') : [])];
  const isContrast = tree.children(word, 'cc').some((each) => lexicon.coordinationOf(each) === 'but-91');
  const hasNegator = verbs.some((verb) => isNegated(tree, verb, lexicon));
  const sharesNegator = !hasNegator && !isContrast && first !== undefined && isNegated(tree, first, lexicon);
  const isDenied = hasNegator || sharesNegator;

  const { Mood = '' } = clauseFeatures(tree, modals.at(-1) ?? word);
  const isQuestion = dependents.some(({ form }) => /^[?？؟]/.test(form)) || Mood === 'Int';
  const auxiliaries = dependents.filter((child) => hasRelation(child, 'aux', 'advmod'));
  const isUnreal =
    UNREAL_MOODS.includes(Mood) ||
    isQuestion ||
    /^:(?:purpose|condition)/.test(role ?? '') ||
    hasRelation(modals.at(-1) ?? word, 'xcomp') ||
    (hasRelation(word, 'acl') && word.features.VerbForm === 'Inf' && !tree.child(word, 'aux')) ||
    tree.children(word, 'advcl').some((clause) => lexicon.relationOf(clause) === 'condition');
  const strength =
    [...modals, ...auxiliaries].map((each) => lexicon.strengthOf(each)).find(Boolean) ??
    (Mood === 'Imp' || Mood === 'Nec' ? 'partial' : isUnreal ? 'neutral' : 'full');

  const scope = sharesNegator
    ? choiceOf(['-', '+'], { reason: `the negation of “${first.form}” may reach it` })
    : undefined;
  if (isDenied) addBranch(node, ':polarity', '-', scope);
  if (Mood === 'Imp' || isQuestion) addBranch(node, ':mode', isQuestion ? 'interrogative' : 'imperative');
  const valueOf = (each: Strength): string => `${each}-${isDenied ? 'negative' : 'affirmative'}`;
  const doubt = (reason: string): Choice => choiceOf([strength, ...STRENGTHS].map(valueOf), { reason });
  // An auxiliary with an infinitive is a modal or a future, and the tree does not say which.
  const unknown =
    word.features.VerbForm === 'Inf' &&
    auxiliaries.find((each) => each.relation === 'aux' && !lexicon.strengthOf(each) && each.features.Tense !== 'Fut');
  const choice = unknown
    ? doubt(`“${unknown.form}” may be a modal`)
    : hasRelation(word, 'ccomp')
      ? doubt('it is reported or thought')
      : undefined;
  const value = unknown && strength === 'full' ? valueOf('neutral') : valueOf(strength);
  addBranch(
    node,
    ':modal-strength',
    value,
    choice && choiceOf([value, ...choice.options.map((option) => option.value)], { reason: choice.reason }),
  );
}
