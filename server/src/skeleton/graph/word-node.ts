import { hasRelation, type Tree } from '../../nlp/tree';
import type { Word } from '../../nlp/word';
import { numberSlots, own, rankSenses, type RankedSense } from '../senses/senses';
import { adjectiveOf, entryKeys, slotsOf, subjectOf, type Slot } from '../senses/slots';
import { degreeClause, degreeOf } from './comparatives';
import type { Composer } from './composer';
import { existential, predicateOfSubject } from './copula';
import { draftNode, type DraftNode } from './draft';
import { entityNode, numberOf } from './entities';
import { verbAfterSemiModal } from './modals';
import { addClauseMarks, addModifiers } from './modifiers';
import { pronounNode } from './pronouns';
import { conceptName, WORDS } from './words';

/** A sense that is less likely than this is shown as a choice. */
const SURE = 0.85;
const LEAST_OFFERED = 0.02;
const MOST_OFFERED = 6;

/** The node of one word, with its arguments and modifiers. */
export function wordNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree } = composer;
  const subject = subjectOf(tree, word) ?? understood;
  const mainVerb = verbAfterSemiModal(tree, word);
  const standIn = mainVerb ? composer.phrase(mainVerb, subject) : existential(composer, word);
  const degree = degreeOf(composer, word);
  const special =
    standIn ?? pronounNode(composer, word) ?? entityNode(composer, word) ?? hyphenatedNode(composer, word);
  const node = special ?? senseNode(composer, word, understood);
  composer.built.set(word, node);
  addModifiers(composer, word, node, subject);

  let clause = node;
  if (degree) clause = degreeClause(composer, word, node, degree, subject);
  else if (!standIn && !node.predicate && isSaidOfSubject(tree, word)) {
    clause = predicateOfSubject(composer, word, node, subject);
  }
  addClauseMarks(composer, word, clause);
  return clause;
}

function isSaidOfSubject(tree: Tree, word: Word): boolean {
  return tree.child(word, 'cop') !== undefined || (word.upos === 'ADJ' && hasRelation(word, 'xcomp'));
}

/** "Grown-up" and "red-haired" are one concept each, though the treebanks make three words of them. */
function hyphenatedNode(composer: Composer, word: Word): DraftNode | undefined {
  const { words } = composer.tree;
  const isJoined = (step: number): boolean =>
    words[word.index + step]?.xpos === 'HYPH' && words[word.index + 2 * step]?.head === word.index;
  const other = words[word.index + (isJoined(-1) ? -2 : 2)];
  const isCompound = other && (isJoined(-1) || isJoined(1)) && hasRelation(other, 'compound', 'amod', 'advmod', 'obl');
  if (!isCompound || (word.upos === 'VERB' && !hasRelation(word, 'amod')) || composer.spent.has(other))
    return undefined;
  composer.spent.add(other);
  const text = (part: Word): string => (part === word && word.upos === 'NOUN' ? part.lemma : part.form);
  const parts = [word, other].sort((a, b) => a.index - b.index);
  return draftNode(conceptName(parts.map(text).join('-')), parts);
}

function senseNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree } = composer;
  const keys = word.xpos === 'MD' || word.lemma === 'people' ? [] : entryKeys(tree, word);
  const key = keys.find((option) => own(composer.senses, option));
  const senses = rankSenses(own(composer.senses, key ?? '') ?? [], slotsOf(tree, word));
  const [sense = unlistedSense(word)] = senses;

  const particles = key?.includes('_') ? tree.children(word, 'compound:prt') : [];
  const node = draftNode(nameOf(sense), [word, ...particles]);
  if (sense.probability < SURE) {
    const offered = senses.filter(({ probability }) => probability >= LEAST_OFFERED).slice(0, MOST_OFFERED);
    node.options = [...new Set([node.concept, ...offered.map(nameOf)])];
  }
  composer.built.set(word, node);
  if (word.features.Number === 'Plur' && word.upos === 'NOUN' && composer.dialect === 'umr') {
    composer.add(node, ':refer-number', 'plural');
  }
  if (!sense.numbers) return node;

  if (['VERB', 'ADJ', 'AUX'].includes(word.upos)) node.predicate = word;
  const slots = slotsOf(tree, word, node.predicate && understood).filter(({ filler }) =>
    isArgument(composer, word, filler),
  );
  // An adjective that borrows a verb's roleset, as "astounded" does, is that verb's passive.
  const isPassive = word.upos === 'ADJ' && key?.startsWith('v:') && word.form.endsWith('ed');
  const asObject = (slot: Slot): Slot => (slot.name === 'lone subject' ? { ...slot, name: 'object' } : slot);
  addArguments(composer, node, word, sense, isPassive ? slots.map(asObject) : slots);
  return node;
}

function isArgument(composer: Composer, predicate: Word, word: Word): boolean {
  if (WORDS.weatherVerbs.includes(predicate.lemma) && word.lemma === 'it') return false;
  const isOwn = word.head === predicate.index;
  return !isOwn || (composer.isLinked(word) ? word.relation === 'ccomp' : !composer.spent.has(word));
}

function nameOf({ concept, numbers }: RankedSense): string {
  return numbers === undefined ? conceptName(concept) : concept;
}

/** A verb that PropBank lacks still gets its arguments, and a tab stop for the annotator to settle its name. */
function unlistedSense(word: Word): RankedSense {
  if (word.xpos === 'MD') return { concept: 'event', probability: 0 };
  if (word.lemma === 'people') return { concept: 'person', probability: 1 };
  const concept = conceptName(word.upos === 'ADV' ? adjectiveOf(word.lemma) : word.lemma);
  return word.upos === 'VERB'
    ? { concept, numbers: '012', probability: 0 }
    : { concept, probability: /\p{L}/u.test(word.form) ? 1 : 0 };
}

function addArguments(composer: Composer, node: DraftNode, word: Word, sense: RankedSense, slots: Slot[]): void {
  // The ARG0 of an adjective's roleset is mostly what brings the quality about.
  const numbers = word.upos === 'VERB' ? sense.numbers : sense.numbers?.replace(/^0(?=1)/, '');
  const roles = numberSlots({ ...sense, numbers }, slots);
  const filler = (...names: string[]): Word | undefined =>
    names.map((name) => slots.find((slot) => slot.name === name)?.filler).find(Boolean);
  // "She persuaded him to go", but "she promised him to go".
  const subject = filler('subject', 'lone subject');
  const controller = word.lemma === 'promise' ? subject : (filler('recipient', 'object') ?? subject);

  for (const [slot, role] of [...roles].sort(([, a], [, b]) => a.localeCompare(b))) {
    const { filler: argument, name } = slot;
    if (name === 'clause' && composer.isLinked(argument)) {
      composer.complementRoles.set(argument, role);
      continue;
    }
    const isControlled = name.endsWith(' clause') && !hasRelation(argument, 'ccomp');
    composer.add(
      node,
      role,
      numberOf(composer, argument) ?? composer.phrase(argument, isControlled ? controller : undefined),
    );
    if (argument.head === word.index && !name.includes('subject')) composer.spent.add(argument);
  }
}
