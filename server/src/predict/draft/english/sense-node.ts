import { addBranch, branchOf, choiceOf, conceptName, draftNode, type DraftNode } from '../../../graph/draft';
import { adjectiveOf, WORDS } from '../../../language/english/words';
import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { own } from '../../../text/tables';
import { numberSlots, rankSenses, type RankedSense } from '../../senses/senses';
import { entryKeys, slotsOf, type Slot } from '../../senses/slots';
import { indicesOf } from './chunks/chunk';
import type { Composer } from './composer';
import { referent } from './pronouns';
import { isCommand } from './utterances';

/** The node of a word in its likeliest sense, with the numbered arguments of that sense. */
export function senseNode(composer: Composer, word: Word, understood: Word | undefined): DraftNode {
  const { tree, materials } = composer;
  const keys = word.xpos === 'MD' || word.lemma === 'people' ? [] : entryKeys(tree, word);
  const key = keys.find((option) => own(materials.senses, option));
  const senses = rankSenses(own(materials.senses, key ?? '') ?? [], slotsOf(tree, word));
  const [sense = unlistedSense(word)] = senses;

  const particles = key?.includes('_') ? tree.children(word, 'compound:prt') : [];
  for (const particle of particles) composer.absorbed.add(particle);
  const node = draftNode(nameOf(sense), indicesOf([word, ...particles]));
  if (senses.length > 1)
    node.choice = { options: senses.map((each) => ({ value: nameOf(each), probability: each.probability })) };
  else if (!sense.probability) node.choice = choiceOf([node.concept]);
  composer.built.set(word, node);
  if (!sense.numbers) return node;

  const isClause = ['VERB', 'ADJ', 'AUX'].includes(word.upos) || (word.upos === 'ADV' && tree.child(word, 'cop'));
  if (isClause) composer.clauses.add(node);
  const slots = slotsOf(tree, word, isClause ? understood : undefined).filter(({ filler }) =>
    isArgument(composer, word, filler),
  );
  // An adjective that borrows a verb's roleset, as "astounded" does, is that verb's passive.
  const isPassive = word.upos === 'ADJ' && key?.startsWith('v:') && word.form.endsWith('ed');
  const asObject = (slot: Slot): Slot => (slot.name === 'lone subject' ? { ...slot, name: 'object' } : slot);
  addArguments(composer, node, word, sense, isPassive ? slots.map(asObject) : slots);
  if (isCommand(tree, word) && !branchOf(node, ':ARG0') && sense.numbers.startsWith('0')) {
    node.branches.unshift({ role: ':ARG0', target: referent(composer, 'you', []) });
  }
  return node;
}

function isArgument(composer: Composer, predicate: Word, word: Word): boolean {
  if (WORDS.weatherVerbs.includes(predicate.lemma) && word.lemma === 'it') {
    composer.absorbed.add(word);
    return false;
  }
  if (word.head !== predicate.index) return true;
  return composer.isLinked(word) ? word.relation === 'ccomp' : composer.dependents(predicate).includes(word);
}

function nameOf({ concept, numbers }: RankedSense): string {
  return numbers === undefined ? conceptName(concept) : concept;
}

/** A verb that PropBank lacks still gets its arguments, and the sense number that stands for none. */
function unlistedSense(word: Word): RankedSense {
  if (word.xpos === 'MD') return { concept: 'event', probability: 0 };
  if (word.lemma === 'people') return { concept: 'person', probability: 1 };
  const concept = conceptName(word.upos === 'ADV' ? adjectiveOf(word.lemma) : word.lemma);
  return word.upos === 'VERB'
    ? { concept: `${concept}-00`, numbers: '012', probability: 0 }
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

  for (const [{ filler: argument, name }, role] of [...roles].sort(([, a], [, b]) => a.localeCompare(b))) {
    if (argument.head === word.index && composer.isLinked(argument)) {
      composer.complementRoles.set(argument, role);
      continue;
    }
    const isControlled = name.endsWith(' clause') && !hasRelation(argument, 'ccomp');
    if (argument.head === word.index) composer.attached.add(argument);
    addBranch(node, role, composer.phrase(argument, isControlled ? controller : undefined));
  }
  if (controller && composer.built.has(controller)) composer.attached.add(controller);
}
