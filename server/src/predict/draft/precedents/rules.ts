// What glosses and a translation say by themselves. These answers stand until precedents outweigh them.
import { choiceOf, type Choice } from '../../../graph/draft';
import { NEGATORS } from '../../../language/english/modality';
import { hasRelation } from '../../../language/tree';
import { roleOfAdverb, roleOfCase, roleOfPreposition, rolesInTree } from '../generic-roles';
import { joiningLink } from './anchors';
import { isNegator, isSurelyNegator, type Evidence, type WordEvidence } from './evidence';
import { aspectIn, grammaticalNumberIn, personsOfEnglish, type PersonMark } from './glosses';
import { NONE, type Item, type Slot } from './items';

const NEGATIVE_WORDS = new Set([...NEGATORS.particles, ...NEGATORS.pronouns]);

/** Whether only the translation has a negation, and not on a word that a gloss names. */
export function hasUnplacedNegation(evidence: Evidence, items: readonly Item[]): boolean {
  const isInTranslation = evidence.translation?.words.some(({ lemma }) => NEGATIVE_WORDS.has(lemma.toLowerCase()));
  return Boolean(isInTranslation) && !items.some((item) => isNegated(evidence, items, item));
}

/** By its own gloss, by a negator that is nearest to it, or by the translation. */
export function isNegated({ words, translation }: Evidence, items: readonly Item[], item: Item): boolean {
  const events = items.filter(({ kind }) => kind === 'event');
  const isNegatedInEnglish = ({ word: { english } }: Item): boolean =>
    english !== undefined &&
    translation!.children(english).some(({ lemma }) => NEGATIVE_WORDS.has(lemma.toLowerCase()));
  const hosts = events.length ? events : items.filter(({ head }) => !head);
  const nearest = (word: WordEvidence): Item | undefined => {
    const distance = (host: Item): number =>
      Math.abs(host.word.position - word.position - (word.denies ? 1.6 * word.denies : 0.1)) -
      100 * Number(isNegatedInEnglish(host));
    return (
      items.find((each) => each.word === word && (each.kind === 'event' || word.meaning)) ??
      hosts.toSorted((a, b) => distance(a) - distance(b))[0]
    );
  };
  const negators = words.filter(isNegator);
  return negators.length ? negators.some((word) => nearest(word) === item) : isNegatedInEnglish(item);
}

/** Where a negation rests on morphemes that were guessed. */
export function doubtOfNegation({ words }: Evidence): Choice | undefined {
  const guessed = words.find((word) => isNegator(word) && !isSurelyNegator(word));
  return guessed && choiceOf(['-', '+'], { reason: `“${guessed.word.form}” seems to have a negative affix` });
}

export function attributeByRule(
  evidence: Evidence,
  items: readonly Item[],
  item: Item,
  role: string,
): string | undefined {
  const { abbreviations, english, meaning, persons } = item.word;
  if (role === ':polarity') return isNegated(evidence, items, item) ? '-' : undefined;
  if (item.kind !== 'event')
    return role === ':refer-number' && !persons.length ? grammaticalNumberIn(abbreviations) : undefined;
  const isQuestion =
    !item.head && evidence.words.some((word) => word.abbreviations.includes('INTERR') || /[?？]/.test(word.word.form));
  const mode = abbreviations.includes('IMP') ? 'imperative' : isQuestion ? 'interrogative' : undefined;
  if (role === ':mode') return mode;
  if (role === ':aspect') {
    const isState = /^be\b/.test(meaning) || english?.upos === 'ADJ' || item.word.valency.name === 'experience';
    return isState ? 'state' : (aspectIn(abbreviations) ?? english?.event?.aspects[0]?.value ?? 'performance');
  }
  if (role !== ':modal-strength') return undefined;
  const hasModal =
    english &&
    evidence.translation!.children(english, 'aux').some(({ xpos, lemma }) => xpos === 'MD' && lemma !== 'will');
  const isUnreal = abbreviations.some((mark) => /^(?:IRR|SBJV|COND|POT|DES|DUB|PURP)/.test(mark));
  const isOpen =
    hasModal ||
    isUnreal ||
    isQuestion ||
    (english && hasRelation(english, 'xcomp')) ||
    /^:(?:purpose|condition)/.test(item.link ?? '');
  return `${mode === 'imperative' ? 'partial' : isOpen ? 'neutral' : 'full'}-affirmative`;
}

export function linkByRule(evidence: Evidence, item: Item, side: '<' | '>'): string {
  const { word, head, kind } = item;
  const and = joiningLink({ concept: 'and', role: ':op' }, ':op');
  if (kind === 'number') return ':quant';
  const next = evidence.words[item.end];
  const marks = [...word.abbreviations, ...(next?.wordClass === 'grammar' ? next.abbreviations : [])];
  const byCase =
    marks.map(roleOfCase).find(Boolean) ??
    (next?.wordClass === 'grammar' ? roleOfPreposition(next.meaning) : undefined);
  if (head!.kind !== 'event') return kind === 'event' ? ':theme-of' : ':mod';
  if (byCase) return byCase;
  if (word.wordClass === 'adverb') return roleOfAdverb(word.meaning) ?? ':manner';
  const { translation } = evidence;
  if (word.english && word.english.head >= 0) {
    if (hasRelation(word.english, 'conj', 'parataxis')) return and;
    const marker =
      translation!.preposition(word.english) ?? translation!.child(word.english, 'mark')?.lemma.toLowerCase();
    return byValency(rolesInTree(translation!, word.english, marker)[0]!, head!);
  }
  if (kind === 'event') return and;
  if (word.wordClass === 'modifier') return ':mod';
  return byValency(side === '>' && !head!.word.persons.length ? ':actor' : ':undergoer', head!);
}

function byValency(role: string, { word: { valency } }: Item): string {
  return role === ':actor' ? valency.subject : role === ':undergoer' ? valency.object : role;
}

/** The pronoun that is the subject of the host's English verb, or that begins its gloss, for its first slot. */
export function subjectInTranslation(
  { translation }: Evidence,
  { host, place, wrapper }: Slot,
): PersonMark | undefined {
  if (place || wrapper || host.kind !== 'event') return undefined;
  const { english, word } = host.word;
  const subjects = [word.gloss?.split(/[ ._]/)[0], english && translation!.child(english, 'nsubj')?.form];
  return subjects.flatMap((form) => (form ? personsOfEnglish(form) : []))[0];
}

export function slotByRule(evidence: Evidence, slot: Slot, taken: readonly string[]): string {
  const { host, source, mark, place } = slot;
  if (host.kind !== 'event') return mark && !taken.includes(':possessor') ? ':possessor' : NONE;
  const { subject, personalObject } = host.word.valency;
  if (!mark) return taken.includes(subject) || !subjectInTranslation(evidence, slot) ? NONE : subject;
  const role =
    source.abbreviations.map(roleOfCase).find(() => source !== host.word) ?? (place ? personalObject : subject);
  return taken.includes(role) ? NONE : role;
}

/** The item whose English word is the nearest above this one's. */
export function headInTranslation(
  { translation }: Evidence,
  items: readonly Item[],
  { word }: Item,
): Item | 'top' | undefined {
  if (!word.english) return undefined;
  for (let above = translation!.head(word.english); above; above = translation!.head(above)) {
    const head = items.find((item) => item.word.english === above);
    if (head) return head;
  }
  return word.english.head < 0 ? 'top' : undefined;
}
