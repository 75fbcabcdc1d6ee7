import { adjectiveOf } from '../../language/english/words';
import { hasRelation, lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';

/** A place in a predicate's syntax that may hold a numbered argument. */
export interface Slot {
  /** `subject`, `lone subject` (with no object), `object`, `recipient`, `clause`, `open clause`, or a preposition. */
  readonly name: string;
  readonly filler: Word;
}

const ACTORS = ['person', 'animal', 'organization'];
const CLASSES: Readonly<Record<string, string>> = { VERB: 'v', AUX: 'v', ADJ: 'j', ADV: 'j', NOUN: 'n' };

/** The word's entries in the table of senses, the most specific first: `v:give_up`, then `v:give`. */
export function entryKeys(tree: Tree, word: Word): string[] {
  const lemma = word.upos === 'ADV' ? adjectiveOf(word.lemma) : word.lemma;
  const key = `${CLASSES[word.upos] ?? 'x'}:${lemma.toLowerCase()}`;
  return [
    ...tree.children(word, 'compound:prt').map((particle) => `${key}_${lowerForm(particle)}`),
    key,
    american(key),
    ...verbKeys(word),
  ];
}

function american(key: string): string {
  return key.replace(/([iy])s(e|ation)$/, '$1z$2').replace(/our$/, 'or');
}

/** The verbs that an adjective such as "charming" or "amazed" may come from. */
function verbKeys({ upos, lemma }: Word): string[] {
  const stem = upos === 'ADJ' ? /^(.{3,})(?:ed|ing)$/.exec(lemma.toLowerCase())?.[1] : undefined;
  return stem ? [`v:${stem}e`, `v:${stem}`, `v:${stem.replace(/(.)\1$/, '$1').replace(/i$/, 'y')}`] : [];
}

export function isPassive(tree: Tree, word: Word): boolean {
  if (word.upos !== 'VERB' || word.xpos !== 'VBN') return false;
  return tree.child(word, 'aux:pass', 'nsubj:pass') !== undefined || !tree.child(word, 'aux', 'obj', 'nsubj', 'ccomp');
}

export function subjectOf(tree: Tree, word: Word): Word | undefined {
  return tree.children(word, 'nsubj', 'csubj').find((subject) => !subject.relation.endsWith(':outer'));
}

/** A passive clause has the slots of its active twin. `understood` is a subject that stands in another clause. */
export function slotsOf(tree: Tree, word: Word, understood?: Word): Slot[] {
  const complements = tree.children(word).flatMap((filler) => {
    const name = slotName(tree, word, filler);
    return name ? [{ name, filler }] : [];
  });
  const filler = subjectOf(tree, word) ?? understood;
  if (!filler || word.upos === 'NOUN') return complements;

  const has = (name: string): boolean => complements.some((slot) => slot.name === name);
  const active = has('object') || has('clause') ? 'subject' : 'lone subject';
  const passive = has('object') ? 'recipient' : 'object';
  return [{ name: isPassive(tree, word) ? passive : active, filler }, ...complements];
}

function slotName(tree: Tree, head: Word, word: Word): string | undefined {
  if (hasRelation(word, 'obj')) return 'object';
  if (hasRelation(word, 'iobj')) return 'recipient';
  // In "it is clear that he left", the clause is the true subject.
  if (hasRelation(word, 'ccomp')) return head.upos === 'ADJ' && tree.child(head, 'expl') ? 'lone subject' : 'clause';
  if (hasRelation(word, 'xcomp')) return 'open clause';
  if (hasRelation(word, 'obl:agent')) return 'subject';
  if (hasRelation(word, 'nmod:poss')) return 'possessor';
  if (hasRelation(word, 'obl', 'nmod')) return tree.preposition(word);
  const isClausal = hasRelation(word, head.upos === 'NOUN' ? 'acl' : 'advcl') && !word.relation.endsWith(':relcl');
  const marker = isClausal ? tree.child(word, 'mark') : undefined;
  return marker && /^(?:of|about|from|at|into|with|for|in|on|to|that)$/.test(lowerForm(marker))
    ? `${lowerForm(marker)} clause`
    : undefined;
}

/** The slot's names in the table, the most specific first. "She opened" has an agent, but "the door opened" has not. */
export function slotKeys({ name, filler }: Slot): string[] {
  const isThing = filler.entity ? !ACTORS.includes(filler.entity) : /^(?:it|this|that|which)$/i.test(filler.form);
  return name === 'lone subject' && isThing ? ['lone thing', name] : [name];
}

/** The signs of a word's sense: which slots it has, and the words in them. */
export function cuesOf(slots: readonly Slot[]): string[] {
  const cues = slots.flatMap((slot) => [...slotKeys(slot), `${slot.name}=${slot.filler.lemma.toLowerCase()}`]);
  return [...new Set(cues)];
}
