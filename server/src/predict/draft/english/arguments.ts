import { addBranch, branchOf, type DraftNode } from '../../../graph/draft';
import { baseRole } from '../../../graph/triples';
import { WORDS } from '../../../language/english/words';
import type { Scored } from '../../../language/scored';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { isMeaningful, subjectOf, type Composer } from './composer';
import { addEdge, controllerOf, openRoles } from './edges';
import { numbersOf } from './lexicon';
import { SPEAKER } from './rewire';
import { CORE_RELATIONS } from './roles';

interface Argument {
  readonly word: Word;
  readonly options: Scored[];
}

/** An argument that stands in another clause has no other evidence for it. */
const LEAST_DISTANT = 0.7;
const NUMBERED = /^:ARG\d$/;
const NEVER_ARGUMENTS = [
  'conj',
  'parataxis',
  'appos',
  'acl:relcl',
  'vocative',
  'tag',
  SPEAKER,
  'nmod:desc',
  'det',
  'nummod',
  'discourse',
  'nsubj:outer',
];

/**
 * Gives a predicate its numbered arguments, the surest first, and no number twice.
 * @param holder The node that the word names, if that is itself an argument, as the person in "teacher" is.
 */
export function addArguments(
  composer: Composer,
  word: Word,
  node: DraftNode,
  understood: Word | undefined,
  holder?: DraftNode,
): void {
  const { tree } = composer;
  const subject = subjectOf(tree, word) ?? understood;
  const held = holder?.branches.find(({ target }) => target === node)?.role.replace(/-of$/, '');
  const taken = new Map<string, Argument>();
  const isFree = ({ value }: Scored): boolean => !taken.has(value) && value !== held;
  const raised = raisedSubject(composer, word);

  const open = localArguments(composer, word, node).filter((each) => each !== raised?.subject);
  const ranked = open.map((each) => ({
    word: each,
    options: each === raised?.clause ? raised.options : openRoles(composer, word, node, each),
  }));
  const distant = distantArguments(composer, word, node, raised?.subject === subject ? undefined : understood);
  // An understood subject comes before any phrase with a preposition.
  const isCore = (each: Argument): boolean => hasRelation(each.word, ...CORE_RELATIONS);
  const bySureness = ranked.sort((a, b) => b.options[0]!.probability - a.options[0]!.probability);
  const inOrder = [
    ...bySureness.filter(isCore),
    ...distant.filter((each, at) => !at && each.word === understood),
    ...bySureness.filter((each) => !isCore(each)),
    ...distant,
  ];
  for (const { word: each, options } of inOrder) {
    const free = options.filter(isFree);
    // A relative pronoun and its noun are one argument.
    const isSame = (other: Word): boolean =>
      other === each ||
      (isRelative(other) && composer.built.get(other) === composer.built.get(each) && composer.built.has(each));
    const isPlaced = [...taken.values()].some((other) => isSame(other.word));
    if (NUMBERED.test(free[0]?.value ?? '') && !isPlaced) taken.set(free[0]!.value, { word: each, options: free });
  }

  for (const [role, { word: argument, options }] of [...taken].sort(([a], [b]) => a.localeCompare(b))) {
    const isOwn = open.includes(argument);
    if (isOwn && composer.isLinked(argument)) composer.complementRoles.set(argument, role);
    else if (isOwn) addEdge(composer, node, argument, options, controllerOf(composer, word, argument, subject));
    else if (!branchOf(node, role)) addBranch(node, role, composer.phrase(argument));
  }
  const object = held === ':ARG0' ? objectOfDoer(composer, word, node) : undefined;
  if (object) composer.attach(node, ':ARG1', object);
  if (raised && composer.built.has(raised.subject)) composer.attached.add(raised.subject);
}

function isRelative({ features }: Word): boolean {
  return features.PronType === 'Rel';
}

/** A "tobacco grower" grows tobacco. */
function objectOfDoer(composer: Composer, word: Word, node: DraftNode): Word | undefined {
  const noun = composer.dependents(word, 'compound').find(({ index }) => index === word.index - 1);
  const isFree = numbersOf(composer.lexicon, node.concept).includes('1') && !branchOf(node, ':ARG1');
  return isFree && !/^(?:place|time|person)$/.test(noun?.entity ?? '') ? noun : undefined;
}

function localArguments(composer: Composer, word: Word, node: DraftNode): Word[] {
  const { tree } = composer;
  const dummy = tree.child(word, 'nsubj');
  if (dummy?.lemma === 'it' && WORDS.weatherVerbs.includes(word.lemma)) composer.absorbed.add(dummy);
  const complements = tree.children(word, 'ccomp').filter((child) => composer.isLinked(child));
  // The subject of "is a decision" belongs to the copula.
  const isOwn = (child: Word): boolean =>
    composer.clauses.has(node) || !hasRelation(child, 'nsubj', 'csubj', 'obl', 'advcl');
  return [...composer.dependents(word), ...complements].filter(
    (child) => isMeaningful(child) && !hasRelation(child, ...NEVER_ARGUMENTS) && isOwn(child) && !isAbout(tree, child),
  );
}

/** In "the contract awarded in May" and "high pressure", the noun is the modifier's argument, and not the reverse. */
function isAbout(tree: Tree, modifier: Word): boolean {
  if (modifier.relation === 'amod') return modifier.upos === 'VERB' || (modifier.rolesetInGraph ?? 0) > 0.5;
  // "Work to do".
  const [role] = modifier.relation === 'acl' ? labelsOf(modifier, tree.head(modifier)) : [];
  if (role?.value === 'ARG1' && role.probability >= LEAST_DISTANT) return true;
  return modifier.relation === 'acl' && /^VB[GN]$/.test(modifier.xpos) && !tree.child(modifier, 'mark', 'nsubj', 'aux');
}

/** In "she seems to sleep" and "I want her to sleep", the whole clause is the argument, and she belongs to that alone. */
function raisedSubject({ tree }: Composer, word: Word): { subject: Word; clause: Word; options: Scored[] } | undefined {
  const [clause, object] = [tree.child(word, 'xcomp'), tree.child(word, 'obj')];
  const raised = object ?? subjectOf(tree, word);
  const [ofClause] = labelsOf(word, clause);
  const [ofRaised] = labelsOf(word, raised);
  const role = ofClause?.value.replace(/^C-/, '') ?? ((object ?? tree.child(word, 'nsubj:pass')) && ofRaised?.value);
  // In "she is expected to sleep", the subject is such an object.
  const isObject = object !== undefined || raised?.relation === 'nsubj:pass';
  const hasOwnNumber = NUMBERED.test(`:${ofRaised?.value}`);
  const isShared =
    ofRaised?.value === role ? isObject || ofClause?.value !== role : !ofRaised || (isObject && !hasOwnNumber);
  if (!clause || !raised || !NUMBERED.test(`:${role}`) || !isShared) return undefined;
  return { subject: raised, clause, options: [{ value: `:${role}`, probability: 1 }] };
}

function labelsOf({ predicate }: Word, argument: Word | undefined): readonly Scored[] {
  return predicate?.arguments.find(({ word }) => word === argument?.index)?.roles ?? [];
}

/** The subject that the grammar supplies, and what PropBank's labels find elsewhere in the sentence. */
function distantArguments(composer: Composer, word: Word, node: DraftNode, understood: Word | undefined): Argument[] {
  const { tree, lexicon } = composer;
  const numbers = numbersOf(lexicon, node.concept);
  const rolesOf = (argument: Word): Scored[] =>
    labelsOf(word, argument)
      .map((role) => ({ ...role, value: `:${role.value}` }))
      .filter(({ value }) => NUMBERED.test(value) && numbers.includes(value.at(-1)!));
  const isElsewhere = (other: Word): boolean =>
    other !== word && other.head !== word.index && !composer.absorbed.has(other) && isMeaningful(other);
  const isClauseAbove = (other: Word): boolean => other.upos === 'VERB' && tree.isWithin(word, other);
  const found = tree.words
    .filter((other) => isElsewhere(other) && !isClauseAbove(other) && !/^AD[JV]$/.test(word.upos))
    .map((other) => ({ word: other, options: rolesOf(other).slice(0, 1) }))
    .filter(({ word: other, options: [best] }) => best && (other === understood || best.probability >= LEAST_DISTANT));
  if (!understood || subjectOf(tree, word) || word.upos === 'NOUN') return found;

  const isPassive = word.xpos === 'VBN' && !tree.children(word, 'aux').some(({ lemma }) => lemma === 'have');
  const number = (isPassive || word.upos !== 'VERB') && numbers.includes('1') ? '1' : numbers[0];
  const inverse = hasRelation(word, 'amod')
    ? word.graphRoles?.find(({ value }) => /^:ARG\d-of$/.test(value))
    : undefined;
  const options = [
    ...(inverse && inverse.probability > 0.5 ? [{ ...inverse, value: baseRole(inverse.value) }] : []),
    ...rolesOf(understood).slice(0, 1),
    { value: `:ARG${number}`, probability: 1 },
  ].filter(({ value }) => numbers.includes(value.at(-1)!));
  // Only an adverbial clause may well have another subject than the one at hand.
  const subject = { word: understood, options };
  return hasRelation(word, 'advcl') ? [...found, subject] : [subject, ...found];
}
