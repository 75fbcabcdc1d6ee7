import { hasRelation, lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { phraseAt } from './chunks/chunk';
import { exchange, isBelow, type Movable } from './movable';
import { PREPOSITIONS } from './rules';

const NEGATED_QUANTIFIER = /^(?:all|every|many|much)$/;
const UNIVERSAL = /^(?:all|each|none|(?:every|any|no)(?:one|body|thing|where)?)$/;
const EXCEPTIONS = PREPOSITIONS.filter(({ paths }) => paths[0]!.includes('except-01')).flatMap(({ words }) => words);
const NOMINAL = /^(?:NOUN|PROPN|PRON|NUM)$/;

/** Mends the slips of the parser that would make a graph say something else than its sentence. */
export function repair(words: Movable[]): void {
  for (const mend of [subjectOfAuxiliary, verbWithSubject, dummySubject, negation, exception, verbUnderItsSubject])
    for (const word of words) mend(words, word);
}

function childrenOf(words: readonly Word[], { index }: Word, ...relations: string[]): Word[] {
  return words.filter((word) => word.head === index && hasRelation(word, ...relations));
}

/** "Had the dam broken". */
function subjectOfAuxiliary(words: Movable[], word: Movable): void {
  const head = words[word.head];
  if (head && hasRelation(head, 'aux') && hasRelation(word, 'obj', 'nsubj'))
    Object.assign(word, { head: head.head, relation: 'nsubj' });
}

/** Whatever has a subject and no copula is a verb, though "left" may have been tagged as an adverb. */
function verbWithSubject(words: Movable[], word: Movable): void {
  if (word.upos === 'ADV' && childrenOf(words, word, 'nsubj').length && !childrenOf(words, word, 'cop').length)
    word.upos = 'VERB';
}

/** "It is unlikely that she knows". */
function dummySubject(words: Movable[], word: Movable): void {
  const head = word.lemma === 'it' && word.relation === 'nsubj' ? words[word.head] : undefined;
  if (head?.upos === 'ADJ' && childrenOf(words, head, 'ccomp', 'csubj').length) word.relation = 'expl';
}

/** "Not all" denies its quantifier, "need not" its need, and "never again" its clause. */
function negation(words: Movable[], word: Movable): void {
  const head = words[word.head];
  if (word.lemma === 'never' && head?.relation === 'advmod') word.head = head.head;
  if (word.lemma !== 'not') return;
  const [last, next] = [words[word.index - 1], words[word.index + 1]];
  const isQuantifier = next && next.upos !== 'ADV' && NEGATED_QUANTIFIER.test(lowerForm(next));
  if (isQuantifier && word.head > next.index && next.head !== word.index) word.head = next.index;
  if (last && /^(?:need|dare)$/.test(last.lemma) && words[word.head]?.head === last.index) word.head = last.index;
}

/** "Everyone but the driver" and "apart from the kitchen" take a noun out of the set that is spoken of. */
function exception(words: Movable[], first: Movable): void {
  const phrase = phraseAt(words, first.index, EXCEPTIONS);
  if (!phrase) return;
  const marker = words.slice(first.index, first.index + phrase.split(' ').length);
  const isMarked = (word: Word): boolean => NOMINAL.test(word.upos) && marker.some(({ head }) => head === word.index);
  const noun = words.slice(first.index).find(isMarked);
  if (!noun || childrenOf(words, noun, 'cop').length) return;

  const isSet = (word: Word): boolean =>
    NOMINAL.test(word.upos === 'DET' && !hasRelation(word, 'det') ? 'PRON' : word.upos) &&
    [word, ...childrenOf(words, word, 'det')].some((each) => UNIVERSAL.test(lowerForm(each)));
  const sets = words.filter((word) => isSet(word) && !isBelow(words, word, noun) && word !== noun);
  const set = sets.findLast(({ index }) => index < first.index) ?? sets[0];
  // "But" and "other than" mostly mean something else.
  if (/^(?:but|save|other than)$/.test(phrase) && (!set || (phrase === 'but' && set.index !== noun.head))) return;
  if (marker.some((word) => word.index === noun.head)) noun.head = first.head;
  if (set && !marker.some((word) => isBelow(words, set, word))) noun.head = set.index;
  if (words[noun.head]) noun.relation = 'nmod';
  for (const word of marker)
    Object.assign(
      word,
      word === first ? { head: noun.index, relation: 'case' } : { head: first.index, relation: 'fixed' },
    );
}

/** A finite verb that is listed after a noun, with no "and" and no subject, has that noun as its subject. */
function verbUnderItsSubject(words: Movable[], verb: Movable): void {
  const noun = words[verb.head];
  const isStranded = verb.relation === 'conj' && /^VB[DZP]$/.test(verb.xpos) && noun?.relation === 'root';
  if (!isStranded || !NOMINAL.test(noun.upos) || childrenOf(words, noun, 'cop').length) return;
  if (!childrenOf(words, verb, 'nsubj', 'cc').length) exchange(verb, noun, 'nsubj');
}
