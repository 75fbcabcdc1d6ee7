import { choiceOf, conceptName, draftNode, nameNode, type Choice, type DraftNode } from '../../../../graph/draft';
import type { Scored } from '../../../../language/scored';
import { hasRelation, lowerForm } from '../../../../language/tree';
import type { Word } from '../../../../language/word';
import { ENTITY_TYPES } from '../../../../schema/concepts';
import { own } from '../../../../text/tables';
import { wordnetNoun } from '../../../split-roles/animacy/lexicon';
import { namesOffice, type ConceptTables } from '../lexicon';
import { indicesOf, type Chunk } from './chunk';

const NAME_RELATIONS = ['flat', 'compound', 'amod', 'nummod', 'nmod:desc'];
const FEATURE = /^(?:Gulf|Bay|Sea|Straits?|Isles?|Cape|Republic|Kingdom|District)$/;
const TYPES_OF_KIND: Readonly<Record<string, readonly string[]>> = {
  person: ['person'],
  place: ['city', 'country', 'state', 'region'],
  organization: ['organization', 'company'],
  event: ['event'],
  animal: ['animal'],
};

/** A name such as "Bank of England", without the title before it. */
export function readName(words: readonly Word[], start: number, lexicon: ConceptTables): Chunk | undefined {
  const run = runAt(words, start, lexicon);
  const isCommonNoun = run.length === 1 && /^\p{Ll}/u.test(run[0]!.form) && hasArticle(words, run[0]!);
  if (!run.some(({ upos }) => upos === 'PROPN') || isCommonNoun) return undefined;
  // "The Peruvian Ada Berg".
  const isNationality = run.length > 2 && /^\p{Lu}/u.test(own(lexicon.pertainyms, lowerForm(run[0]!)) ?? '');
  if (isNationality && run.slice(1).every(isPerson) && hasRelation(run[0]!, 'amod', 'compound')) return undefined;
  const isOffice = (word: Word): boolean => namesOffice(lexicon, lowerForm(word));
  // "The President" is an office, though "Peru" in "the Peru President" is still a name.
  const isAllOffice =
    isOffice(run.at(-1)!) && (!hasRelation(run.at(-1)!, 'flat') || (run.length > 1 && isOffice(run.at(-2)!)));
  if (isAllOffice) {
    const body = run.slice(0, run.findIndex(isOffice));
    const isBody = body.some(({ entity }) => entity === 'place' || entity === 'organization');
    return isBody ? readName(words.slice(0, start + body.length), start, lexicon) : undefined;
  }
  const titleAt = run.slice(0, -1).findLastIndex((word) => isOffice(word) || isDescription(word));
  const hasTitle = titleAt >= 0 && run.slice(titleAt + 1).every(({ upos }) => upos === 'PROPN') && run.some(isPerson);
  const title = hasTitle ? { word: run[titleAt]!, before: run.slice(0, titleAt) } : undefined;
  const parts = run.slice(hasTitle ? titleAt + 1 : 0);
  const head =
    parts.find((word) => !parts.some(({ index }) => index === word.head) && word.upos === 'PROPN') ?? parts.at(-1)!;

  // "Chapter 2" is a numbered thing.
  const [label, number, more] = parts;
  if (!more && !isPerson(label!) && /^\d{1,3}$/.test(number?.form ?? '')) {
    const value = draftNode(conceptName(label!.form), indicesOf(parts), {
      role: ':mod',
      target: String(Number(number!.form)),
    });
    return { kind: 'phrase', words: parts, head: label!, value };
  }
  const value = namedEntity(
    spelling(parts),
    indicesOf(parts),
    title ? choiceOf(['person']) : typesOf(head, parts, lexicon),
  );
  return { kind: 'name', words: parts, head, title, value };
}

export function namedEntity(parts: readonly string[], words: readonly number[], choice: Choice): DraftNode {
  const node = draftNode(choice.options[0]!.value, words, { role: ':name', target: nameNode(parts) });
  return { ...node, choice: choice.options.length > 1 ? choice : undefined };
}

/** Capitalised words that the tree joins, with the hyphens and the "of" between them. */
function runAt(words: readonly Word[], start: number, { nameTypes }: ConceptTables): Word[] {
  const isPart = (word: Word | undefined): word is Word =>
    word !== undefined &&
    (word.upos === 'PROPN' ||
      (/^\p{Lu}/u.test(word.form) && /^(?:ADJ|NOUN|VERB)$/.test(word.upos) && hasRelation(word, ...NAME_RELATIONS)));
  if (!isPart(words[start])) return [];
  const run = [words[start]];
  for (let longest = 1, at = start + 1; ; at++) {
    const word = words[at];
    const isOrganisation = run.some(({ entity }) => entity === 'organization' || entity === 'event');
    // The "Gulf of Aden" is one name, and "Paris of old" is not.
    const isFeature =
      word?.form === 'of' && run.length === 1 && run[0]!.entity === 'place' && FEATURE.test(run[0]!.form);
    const isJoiner =
      word && (/^[-&]$/.test(word.form) || isFeature || (isOrganisation && /^(?:of|for)$/.test(word.form)));
    const isNumeral =
      word?.upos === 'NUM' && word.head >= start && word.head < at && hasRelation(word, 'flat', 'nummod', 'dep');
    if (!word || !(isPart(word) || isJoiner || isNumeral)) return run.slice(0, longest);
    run.push(word);
    const isKnown = own(nameTypes, spelling(run).join(' ').toLowerCase()) !== undefined;
    if (!isJoiner && (isKnown || isConnected(run) || isOnePerson(run))) longest = run.length;
  }
}

/** Whether the words are one piece of the tree. Two names side by side, as in "gave Ada Rome", are not. */
function isConnected(run: readonly Word[]): boolean {
  const outer = run.filter(({ head, upos }) => upos !== 'PUNCT' && !run.some(({ index }) => index === head));
  return outer.length === 1 && run.every((word) => word === outer[0] || !hasRelation(word, 'appos', 'nmod:poss'));
}

/** The parser may hang a first name and a surname from different words, but seldom two people side by side. */
function isOnePerson(run: readonly Word[]): boolean {
  return run.every(
    (word) => isPerson(word) && word.upos === 'PROPN' && !hasRelation(word, 'iobj', 'obj', 'nsubj', 'nmod:poss'),
  );
}

/** The treebanks cut a name at its hyphens, and AMR does not. */
function spelling(parts: readonly Word[]): string[] {
  return parts
    .map(({ form }) => form)
    .join(' ')
    .replaceAll(' - ', '-')
    .split(' ');
}

function typesOf(head: Word, parts: readonly Word[], { nameTypes }: ConceptTables): Choice {
  const known = isPerson(head) ? undefined : own(nameTypes, spelling(parts).join(' ').toLowerCase());
  if (known) return choiceOf([known]);
  return head.nameTypes
    ? { options: inKeepingWithKind(head.nameTypes, head) }
    : choiceOf(own(TYPES_OF_KIND, head.entity ?? '') ?? ['thing', 'product']);
}

/** The network has met so many proteins that it takes a firm which it does not know for one. */
function inKeepingWithKind(types: readonly Scored[], { entity = '' }: Word): readonly Scored[] {
  const isBiomedical = ({ value }: Scored): boolean => ENTITY_TYPES.get(value)?.category === 'biomedical entity';
  const others = types.filter((type) => !isBiomedical(type));
  return /^(?:person|organization|place)$/.test(entity) && others.length ? others : types;
}

/** "Author" and "Democrat" before a name are no part of it, though "Mr" is. */
function isDescription(word: Word): boolean {
  const isNoun = word.form.length > 'Mrs.'.length && wordnetNoun(lowerForm(word)) === 'person';
  return word.relation === 'nmod:desc' && (isNoun || /^[A-Z]{2,3}$/.test(word.form));
}

function hasArticle(words: readonly Word[], noun: Word): boolean {
  return words.some(({ head, relation }) => head === noun.index && relation === 'det');
}

function isPerson({ entity }: Word): boolean {
  return entity === 'person';
}
