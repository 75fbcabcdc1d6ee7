import { addBranch, branchOf, type DraftNode } from '../../../graph/draft';
import { WORDS } from '../../../language/english/words';
import type { Scored } from '../../../language/scored';
import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { isMeaningful, subjectOf, type Composer } from './composer';
import { addEdge, controllerOf, openRoles } from './edges';
import { numbersOf } from './lexicon';
import { SPEAKER } from './rewire';

/** An argument that stands in another clause has no other evidence for it. */
const LEAST_DISTANT = 0.5;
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
  const taken = new Map<string, { word: Word; options: Scored[] }>();
  const isFree = ({ value }: Scored): boolean => !taken.has(value) && value !== held;
  const raised = raisedSubject(composer, word);

  const open = localArguments(composer, word, node).filter((each) => each !== raised?.subject);
  const ranked = open.map((each) => ({
    word: each,
    options: each === raised?.clause ? raised.options : openRoles(composer, word, node, each),
  }));
  for (const { word: each, options } of ranked.sort((a, b) => b.options[0]!.probability - a.options[0]!.probability)) {
    const free = options.filter(isFree);
    if (NUMBERED.test(free[0]?.value ?? '')) taken.set(free[0]!.value, { word: each, options: free });
  }
  for (const { word: each, options } of distantArguments(composer, word, node, raised ? undefined : understood)) {
    const free = options.filter(isFree);
    if (free[0] && ![...taken.values()].some((other) => other.word === each))
      taken.set(free[0].value, { word: each, options: free });
  }

  for (const [role, { word: argument, options }] of [...taken].sort(([a], [b]) => a.localeCompare(b))) {
    const isOwn = open.includes(argument);
    if (isOwn && composer.isLinked(argument)) composer.complementRoles.set(argument, role);
    else if (isOwn) addEdge(composer, node, argument, options, controllerOf(composer, word, argument, subject));
    else if (!branchOf(node, role)) addBranch(node, role, composer.phrase(argument));
  }
  if (raised && composer.built.has(raised.subject)) composer.attached.add(raised.subject);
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
    (child) => isMeaningful(child) && !hasRelation(child, ...NEVER_ARGUMENTS) && isOwn(child),
  );
}

/** In "she seems to sleep", what seems is the whole clause, and she belongs to that alone. */
function raisedSubject({ tree }: Composer, word: Word): { subject: Word; clause: Word; options: Scored[] } | undefined {
  const [subject, clause] = [subjectOf(tree, word), tree.child(word, 'xcomp')];
  const [label] = word.predicate?.arguments.find((each) => each.word === clause?.index)?.roles ?? [];
  if (!clause || !label?.value.startsWith('C-')) return undefined;
  const raised = tree.child(word, 'obj') ?? subject;
  return raised && { subject: raised, clause, options: [{ ...label, value: `:${label.value.slice(2)}` }] };
}

/** Those that PropBank's labels find elsewhere in the sentence, and else the subject that the grammar supplies. */
function distantArguments(
  composer: Composer,
  word: Word,
  node: DraftNode,
  understood: Word | undefined,
): { word: Word; options: Scored[] }[] {
  const { tree, lexicon } = composer;
  const numbers = numbersOf(lexicon, node.concept);
  const found = (word.predicate?.arguments ?? []).flatMap(({ word: index, roles }) => {
    const argument = tree.word(index);
    const [best] = roles.map((role) => ({ ...role, value: `:${role.value}` }));
    const isArgument =
      best && NUMBERED.test(best.value) && numbers.includes(best.value.at(-1)!) && best.probability >= LEAST_DISTANT;
    const isElsewhere =
      argument !== word && argument.head !== word.index && !composer.absorbed.has(argument) && isMeaningful(argument);
    return isArgument && isElsewhere && !isClauseAbove(composer, argument, word)
      ? [{ word: argument, options: [best] }]
      : [];
  });
  const hasSubject = subjectOf(tree, word) !== undefined || found.some((each) => each.word === understood);
  if (!understood || hasSubject || word.upos === 'NOUN') return found;
  const isPassive = word.xpos === 'VBN' && !tree.children(word, 'aux').some(({ lemma }) => lemma === 'have');
  const number = isPassive || word.upos !== 'VERB' ? (numbers.includes('1') ? '1' : numbers[0]) : numbers[0];
  return number ? [...found, { word: understood, options: [{ value: `:ARG${number}`, probability: 1 }] }] : found;
}

/** An adverb's argument is the verb above it, which has the adverb as its manner already. */
function isClauseAbove({ tree }: Composer, argument: Word, word: Word): boolean {
  return tree.isWithin(word, argument) && (argument.upos === 'VERB' || word.upos === 'ADV');
}
