import { hasRelation } from '../../nlp/tree';
import type { Word } from '../../nlp/word';
import { numberSlots, own, rankSenses, type RankedSense } from '../senses/senses';
import { adjectiveOf, entryKeys, slotsOf, subjectOf, type Slot } from '../senses/slots';
import type { Composer } from './composer';
import { existential, predicateOfSubject } from './copula';
import { draftNode, type DraftNode } from './draft';
import { entityNode, numberOf } from './entities';
import { verbAfterSemiModal } from './modals';
import { addClauseMarks, addModifiers } from './modifiers';
import { pronounNode } from './pronouns';
import { conceptName } from './words';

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
  const node = standIn ?? pronounNode(composer, word) ?? entityNode(composer, word);
  if (node) composer.built.set(word, node);
  const result = node ?? senseNode(composer, word, understood);
  addModifiers(composer, word, result, subject);

  const isCopular = !standIn && !result.predicate && tree.child(word, 'cop') !== undefined;
  const clause = isCopular ? predicateOfSubject(composer, word, result, subject) : result;
  addClauseMarks(composer, word, clause);
  return clause;
}

function senseNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree } = composer;
  const isPredicative = word.upos === 'VERB' || word.upos === 'ADJ' || word.upos === 'AUX';
  const slots = slotsOf(tree, word, isPredicative ? understood : undefined).filter(
    ({ filler }) => !composer.spent.has(filler) && (!composer.isLinked(filler) || filler.relation === 'ccomp'),
  );
  const key = entryKeys(tree, word).find((option) => own(composer.senses, option));
  const senses = rankSenses(own(composer.senses, key ?? '') ?? [], slots);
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
  if (sense.numbers) {
    if (isPredicative) node.predicate = word;
    addArguments(composer, node, word, sense, slots);
  }
  return node;
}

function nameOf({ concept, numbers }: RankedSense): string {
  return numbers === undefined ? conceptName(concept) : concept;
}

/** A verb that PropBank lacks still gets its arguments, and a tab stop for the annotator to settle its name. */
function unlistedSense(word: Word): RankedSense {
  const concept = conceptName(word.upos === 'ADV' ? adjectiveOf(word.lemma) : word.lemma);
  return word.upos === 'VERB' ? { concept, numbers: '012', probability: 0 } : { concept, probability: 1 };
}

function addArguments(composer: Composer, node: DraftNode, word: Word, sense: RankedSense, slots: Slot[]): void {
  // The ARG0 of an adjective's roleset is mostly what brings the quality about.
  const numbers = word.upos === 'VERB' ? sense.numbers : sense.numbers?.replace(/^0(?=1)/, '');
  const roles = numberSlots({ ...sense, numbers }, slots);
  const filler = (...names: string[]): Word | undefined =>
    names.map((name) => slots.find((slot) => slot.name === name)?.filler).find(Boolean);
  // "She persuaded him to go", but "she promised him to go".
  const subject = filler('subject', 'lone subject');
  const controller = word.lemma === 'promise' ? subject : (filler('object', 'recipient') ?? subject);

  for (const [slot, role] of [...roles].sort(([, a], [, b]) => a.localeCompare(b))) {
    const { filler: argument, name } = slot;
    if (composer.isLinked(argument)) {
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
