// What a word's features say of its node.
import { addBranch, choiceOf, draftNode, type Choice, type DraftNode } from '../../../graph/draft';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { own } from '../../../text/tables';
import type { Lexicon, Strength } from './lexicon';
import { clauseFeatures, firstConjunct, isInfinitive, isTensed, isVerb, leansOn } from './syntax';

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

export function addAspect(node: DraftNode, tree: Tree, word: Word, isState: boolean): void {
  const { Aspect = '', Tense, VerbForm = '' } = word.features;
  const isOngoing = clauseFeatures(tree, word).Tense === 'Pres' && Tense !== 'Past';
  const isContinuous = VerbForm === 'Ger' || (Tense === 'Pres' && /^(?:Part|Conv)$/.test(VerbForm));
  const byTense = Tense === 'Imp' || isContinuous ? 'activity' : isOngoing ? 'state' : 'performance';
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
  // The adposition of a noun after a copula denies only that noun.
  const isLacking = lexicon.lackIn(verb, 'mark', ...(isVerb(verb) ? ['case'] : [])) !== undefined;
  const isOwn = (child: Word): boolean =>
    !hasRelation(child, 'conj', 'advcl', 'ccomp', 'xcomp', 'csubj', 'acl', 'parataxis', 'discourse');
  return lexicon.isNegative(verb) || isLacking || tree.children(verb).filter(isOwn).some(isNegativePhrase);
}

/** What a verb or a noun such as "claim" has for its content. */
function isReported(tree: Tree, word: Word): boolean {
  const isContent = word.relation === 'acl' && tree.child(word, 'mark') && tree.verbGroup(word).some(isTensed);
  return hasRelation(word, 'ccomp') || Boolean(isContent);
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
    hasRelation(firstConjunct(tree, modals.at(-1) ?? word), 'xcomp') ||
    (hasRelation(word, 'acl') && isInfinitive(tree, word) && !tree.child(word, 'aux')) ||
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
    isInfinitive(tree, word) &&
    auxiliaries.find((each) => each.relation === 'aux' && !lexicon.strengthOf(each) && each.features.Tense !== 'Fut');
  const choice = unknown
    ? doubt(`“${unknown.form}” may be a modal`)
    : isReported(tree, firstConjunct(tree, word))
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
