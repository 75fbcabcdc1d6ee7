import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { numberSlots, own, rankSenses, type RankedSense } from '../../senses/senses';
import { adjectiveOf, entryKeys, slotsOf, type Slot } from '../../senses/slots';
import type { Composer } from './composer';
import { draftNode, type DraftNode } from './draft';
import { numberOf } from './entities';
import { conceptName, WORDS } from './words';

/** A sense that is less likely than this is shown as a choice. */
const SURE = 0.85;
const LEAST_OFFERED = 0.02;
const MOST_OFFERED = 6;

/** The node of a word in its likeliest sense, with the numbered arguments of that sense. */
export function senseNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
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

  if (['VERB', 'ADJ', 'AUX'].includes(word.upos) || (word.upos === 'ADV' && tree.child(word, 'cop')))
    node.predicate = word;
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
    if (argument.head === word.index && composer.isLinked(argument)) {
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
