import type { LocaleWords } from '../../../language/locale-words';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { lemmaOf } from './syntax';
import { isAmong } from './times';

const NAME_TYPES: Readonly<Record<string, string>> = {
  Geo: 'city',
  Com: 'organization',
  Nat: 'nationality',
  Pro: 'product',
};

/** The words of the name that the word heads, or that follows it as a title's does. */
export function nameOf(tree: Tree, word: Word): Word[] {
  const isAfterTitle = (child: Word): boolean =>
    word.upos === 'NOUN' && child.upos === 'PROPN' && hasRelation(child, 'appos') && child.index === word.index + 1;
  const isPart = (child: Word): boolean =>
    hasRelation(child, 'flat') ||
    isAfterTitle(child) ||
    (word.upos === 'PROPN' &&
      hasRelation(child, 'amod') &&
      child.index > 0 &&
      isCapitalised(child) &&
      child.features.Poss !== 'Yes') ||
    (child.upos === 'PROPN' &&
      hasRelation(child, 'compound', 'nmod') &&
      !tree.child(child, 'case') &&
      child.features.Case !== 'Gen' &&
      Math.abs(child.index - word.index) === 1);
  const parts = tree
    .children(word)
    .filter(isPart)
    .flatMap((part) => [
      part,
      ...tree.children(part, 'flat'),
      ...tree.children(part, 'compound').filter(({ upos }) => upos === 'PROPN'),
    ]);
  const { NameType, Foreign } = word.features;
  const isMarked =
    word.upos === 'X' ||
    (word.upos === 'NOUN' && (NameType ?? Foreign) !== undefined) ||
    (word.features.Poss === 'Yes' && NameType !== undefined);
  const isName = isCapitalised(word) && (isMarked || (parts.length > 0 && !/^(?:NOUN|PRON|NUM)$/.test(word.upos)));
  if (word.upos === 'PROPN' || isName) return [word, ...parts].sort((a, b) => a.index - b.index);
  return parts.some(({ upos }) => upos === 'PROPN' || upos === 'X') ? parts : [];
}

/** A lemma rids a name of its case, but also of its number and agreement. */
export function spellingInName(word: Word): string {
  return word.features.Case || word.features.Poss || word.features['Person[psor]'] ? lemmaOf(word) : word.form;
}

export function typeOfName(tree: Tree, word: Word, name: readonly Word[], locale: LocaleWords | undefined): string {
  const first = hasRelation(word, 'conj') ? tree.head(word)! : word;
  const isOblique =
    tree.child(first, 'case') !== undefined && !hasRelation(first, 'nmod:poss', 'obl:agent', 'obj', 'iobj');
  const isPlace = isOblique && name.length === 1 && !word.features.NameType;
  const isCountry =
    (name.length === 1 ? isAmong(word, locale?.countries) : locale?.countries.has(name.map(lowerForm).join(' '))) &&
    !/^(?:Giv|Sur)/.test(word.features.NameType ?? '');
  return isCountry ? 'country' : (NAME_TYPES[word.features.NameType ?? ''] ?? (isPlace ? 'city' : 'person'));
}

function isCapitalised({ form }: Word): boolean {
  return /^\p{Lu}/u.test(form);
}
