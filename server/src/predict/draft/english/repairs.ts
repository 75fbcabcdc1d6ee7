import { NEGATORS } from '../../../language/english/modality';
import { exchange, isBelow, promote, type Movable } from '../../../language/movable';
import { formAt, phraseAt, phraseBefore } from '../../../language/phrases';
import { hasRelation, lowerForm } from '../../../language/tree';
import { ROOT, type Word } from '../../../language/word';
import { PREPOSITIONS } from './rules';

const NEGATED_QUANTIFIER = /^(?:all|every|many|much)$/;
const UNIVERSAL = /^(?:all|each|none|(?:every|any|no)(?:one|body|thing|where)?)$/;
const EXCEPTIONS = PREPOSITIONS.filter(({ paths }) => paths[0]!.includes('except-01')).flatMap(({ words }) => words);
const NOUN_PREPOSITIONS = PREPOSITIONS.flatMap(({ words }) => words).filter((each) => / .+ /.test(each));
const NOMINAL = /^(?:NOUN|PROPN|PRON|NUM)$/;

/** Mends the slips of the parser that would make a graph say something else than its sentence. */
export function repair(words: Movable[]): void {
  for (const mend of [
    subjectOfAuxiliary,
    verbWithSubject,
    loneAuxiliary,
    numberSign,
    dummySubject,
    beTo,
    negation,
    deniedAdjective,
    butFor,
    exception,
    nounPreposition,
    verbUnderItsSubject,
  ])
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

/** A "have", "do" or "dare" that serves no other verb is a verb itself. */
function loneAuxiliary(_: Movable[], word: Movable): void {
  if (word.upos === 'AUX' && /^(?:have|do|dare)$/.test(word.lemma) && !hasRelation(word, 'aux'))
    Object.assign(word, { upos: 'VERB', xpos: word.xpos === 'MD' ? 'VBP' : word.xpos });
}

/** "No. 11" denies nothing. */
function numberSign(words: Movable[], word: Movable): void {
  const isSign = word.form === 'No' && words[word.index + 1]?.form === '.' && /^\d/.test(formAt(words, word.index + 2));
  if (isSign) word.lemma = 'number';
}

/** "It is unlikely that she knows", "it was announced that she knows". */
function dummySubject(words: Movable[], word: Movable): void {
  const head = word.lemma === 'it' && hasRelation(word, 'nsubj') ? words[word.head] : undefined;
  if (
    head &&
    (head.upos === 'ADJ' || word.relation === 'nsubj:pass') &&
    childrenOf(words, head, 'ccomp', 'csubj').length
  )
    word.relation = 'expl';
}

/** In "the team is to play" it is the team that plays, though in "the aim is to win" the aim does not win. */
function beTo(words: Movable[], subject: Movable): void {
  const verb = subject.relation === 'nsubj:outer' ? words[subject.head] : undefined;
  const isDoer =
    /^(?:person|organization|place)$/.test(subject.entity ?? '') || /^(?:I|you|he|she|we|they)$/.test(subject.lemma);
  if (!verb || !isDoer || childrenOf(words, verb, 'nsubj').length > 1) return;
  if (!childrenOf(words, verb, 'mark').some(({ xpos }) => xpos === 'TO')) return;
  subject.relation = verb.xpos === 'VBN' ? 'nsubj:pass' : 'nsubj';
  childrenOf(words, verb, 'cop')
    .slice(0, 1)
    .forEach((copula) => (words[copula.index]!.relation = 'aux'));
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
  const isOfAdverb =
    words[word.head]?.relation === 'advmod' &&
    /^(?:yet|really|quite|even|ever|actually)$/.test(words[word.head]!.lemma);
  if (isOfAdverb && last && hasRelation(last, 'aux', 'cop')) word.head = last.head;
}

/** "Is far from clear" and "is anything but clear" are "is not clear". */
function deniedAdjective(words: Movable[], adjective: Movable): void {
  const isQuality = adjective.upos === 'ADJ' ? adjective.relation !== 'amod' : adjective.xpos === 'VBN';
  const phrase = isQuality && phraseBefore(words, adjective.index, NEGATORS.phrases);
  if (!phrase) return;
  const [first, second] = words.slice(adjective.index - 2) as [Movable, Movable];
  if (adjective.head === first.index) promote(words, adjective, first, 'advmod');
  if (isBelow(words, adjective, first) || isBelow(words, adjective, second)) return;
  Object.assign(first, { head: adjective.index, relation: 'advmod', lemma: 'not' });
  Object.assign(second, { head: first.index, relation: 'fixed' });
}

/** "But for the fog, we would have landed" has a condition, and no contrast. */
function butFor(words: Movable[], but: Movable): void {
  const next = but.lemma === 'but' ? words[but.index + 1] : undefined;
  const noun = next?.lemma === 'for' && next.relation === 'case' ? words[next.head] : undefined;
  const verb = noun && words[noun.head];
  const auxiliaries = verb ? childrenOf(words, verb, 'aux').map(({ lemma }) => lemma) : [];
  if (!/^(?:would|could|might) have/.test(auxiliaries.join(' ')) || but.head === ROOT) return;
  Object.assign(but, { head: noun!.index, relation: 'case' });
  Object.assign(next!, { head: but.index, relation: 'fixed' });
  noun!.relation = 'obl';
}

/** "Everyone but the driver" and "apart from the kitchen" take a noun out of the set that is spoken of. */
function exception(words: Movable[], first: Movable): void {
  const phrase = phraseAt(words, first.index, EXCEPTIONS);
  if (!phrase) return;
  const marker = words.slice(first.index, first.index + phrase.split(' ').length);
  const isMarked = (word: Word): boolean => NOMINAL.test(word.upos) && marker.some(({ head }) => head === word.index);
  const noun = words.slice(first.index + marker.length).find(isMarked);
  if (!noun || childrenOf(words, noun, 'cop').length) return;

  const isSet = (word: Word): boolean =>
    NOMINAL.test(word.upos === 'DET' && !hasRelation(word, 'det') ? 'PRON' : word.upos) &&
    [word, ...childrenOf(words, word, 'det')].some((each) => UNIVERSAL.test(lowerForm(each)));
  const sets = words.filter((word) => isSet(word) && !isBelow(words, word, noun) && word !== noun);
  const set = sets.findLast(({ index }) => index < first.index) ?? sets[0];
  // "But" and "other than" mostly mean something else.
  if (/^(?:but|save|other than)$/.test(phrase) && (!set || (phrase === 'but' && set.index !== noun.head))) return;
  if (words.some((word) => word.head === ROOT && marker.includes(word))) return;
  // The noun may hang from a word of the phrase, as it does in "with the exception of".
  for (const word of words)
    while (!marker.includes(word) && marker.includes(words[word.head]!)) word.head = words[word.head]!.head;
  if (set && !marker.includes(set) && !isBelow(words, set, noun)) noun.head = set.index;
  if (words[noun.head]) noun.relation = 'nmod';
  for (const word of marker)
    Object.assign(
      word,
      word === first ? { head: noun.index, relation: 'case' } : { head: first.index, relation: 'fixed' },
    );
}

/** "As a result of" is one preposition, though the treebanks make its noun the head. */
function nounPreposition(words: Movable[], first: Movable): void {
  const phrase = first.relation === 'case' ? phraseAt(words, first.index, NOUN_PREPOSITIONS) : undefined;
  const marker = words.slice(first.index, first.index + (phrase?.split(' ').length ?? 0));
  const [inner, noun] = [marker.at(-2), words[marker.at(-1)?.head ?? ROOT]];
  if (!inner || first.head !== inner.index || !noun || noun.head !== inner.index || noun.relation !== 'nmod') return;
  promote(words, noun, inner, 'fixed');
  for (const word of marker)
    Object.assign(word, word === first ? { head: noun.index } : { head: first.index, relation: 'fixed' });
}

/** A finite verb that is listed after a noun, with no "and" and no subject, has that noun as its subject. */
function verbUnderItsSubject(words: Movable[], verb: Movable): void {
  const noun = words[verb.head];
  const isStranded = verb.relation === 'conj' && /^VB[DZP]$/.test(verb.xpos) && noun?.relation === 'root';
  if (!isStranded || !NOMINAL.test(noun.upos) || childrenOf(words, noun, 'cop').length) return;
  if (!childrenOf(words, verb, 'nsubj', 'cc').length) exchange(verb, noun, 'nsubj');
}
