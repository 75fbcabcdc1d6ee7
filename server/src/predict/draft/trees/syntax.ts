// What the words of a tree are. Treebanks differ in the features that they give, so some tests have a second way.
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { quote } from '../../../syntax/print';

/** These have no node. Their words go to that of their head, as the UMR corpora that come from treebanks have it. */
export const MERGED = ['case', 'mark', 'aux', 'expl', 'fixed', 'flat', 'goeswith', 'clf', 'compound:prt'];
export const NUMERAL = /^[-+]?\d+(?:[.,:_/]\d+)*$/;
const VERBAL_FEATURES = ['VerbForm', 'Mood', 'Tense', 'Aspect', 'Person', 'Number'];

/** The positions of the words, and of those that have no node but theirs. */
export function wordsOf(tree: Tree, ...words: Word[]): number[] {
  return words.flatMap((word) => [word, ...tree.children(word, ...MERGED)]).map(({ index }) => index);
}

export function lemmaOf({ lemma, form }: Word): string {
  return lemma === '_' ? form : lemma;
}

/** Languages differ on whether "1,335" has a fraction, so such a number stays as it is written. */
export function numberOf({ form }: Word): string {
  const digits = form.replaceAll('_', '');
  return /^[-+]?\d+(?:[.,](?!\d{3}$)\d+)?$/.test(digits) ? digits.replace(',', '.') : quote(digits);
}

export function isBareNumeral(tree: Tree, word: Word): boolean {
  const isAlone = tree.children(word).every((child) => hasRelation(child, 'punct'));
  return NUMERAL.test(word.form) && isAlone && hasRelation(word, 'nummod', 'nmod');
}

export function isQuotationMark({ form }: Word): boolean {
  return /^\p{Quotation_Mark}$/u.test(form);
}

export function isArticle(word: Word): boolean {
  return hasRelation(word, 'det') && (word.features.PronType === 'Art' || word.features.Definite !== undefined);
}

export function isVerb(word: Word): boolean {
  return word.upos === 'VERB' || (word.upos === 'AUX' && !hasRelation(word, 'aux', 'cop'));
}

/** The features of a predicate's verbs together. A finite verb's win over those of a participle. */
export function clauseFeatures(tree: Tree, word: Word): Word['features'] {
  const verbs = tree.verbGroup(word).toSorted((a, b) => Number(isFinite(a)) - Number(isFinite(b)));
  return Object.fromEntries(verbs.flatMap(({ features }) => Object.entries(features)));
}

export function isFinite({ features }: Word): boolean {
  return features.VerbForm === 'Fin' || (!features.VerbForm && (features.Mood ?? features.Person) !== undefined);
}

/** In Slavic languages, the past participle serves as a finite verb. */
export function isTensed(verb: Word): boolean {
  return isFinite(verb) || (verb.features.Tense === 'Past' && verb.features.Voice === 'Act');
}

/** Or a verb without any features, in a sentence whose other verbs have them. */
export function isInfinitive(tree: Tree, word: Word): boolean {
  const isPlain = isVerb(word) && !VERBAL_FEATURES.some((name) => word.features[name]);
  return word.features.VerbForm === 'Inf' || (isPlain && tree.words.some((other) => other.features.Mood));
}

/** A past participle that describes a noun is passive, unless it says otherwise or has an object. */
export function isPassive(tree: Tree, word: Word): boolean {
  const { Voice, Tense } = word.features;
  const isBare = !isFinite(word) && !tree.child(word, 'aux', 'obj', 'nsubj');
  if (tree.child(word, 'aux:pass', 'expl:pass')) return true;
  return Voice ? Voice === 'Pass' : Tense === 'Past' && isBare && hasRelation(word, 'acl', 'amod');
}

/** A participle counts if it has participants of its own. */
export function isRelativeClause(tree: Tree, word: Word): boolean {
  if (hasRelation(word, 'acl') && (isVerb(word) || tree.child(word, 'cop', 'aux'))) return true;
  const isParticiple = hasRelation(word, 'acl', 'amod') && word.features.VerbForm === 'Part';
  return isParticiple && tree.child(word, 'obj', 'obl') !== undefined;
}

/** Or a pronoun of no type or person that opens a relative clause. */
export function isRelativeWord(tree: Tree, word: Word): boolean {
  const { PronType, Person, Poss } = word.features;
  const standsAlone =
    /^(?:PRON|ADV)$/.test(word.upos) || (word.upos === 'DET' && (Poss === 'Yes' || !hasRelation(word, 'det')));
  if (PronType ?? Person ?? word.upos !== 'PRON') return standsAlone && Boolean(PronType?.includes('Rel'));
  const clause = tree.head(word);
  const first = clause && tree.subtree(clause).find((each) => !hasRelation(each, 'punct', 'case', 'det'));
  return clause?.relation === 'acl:relcl' && first === word;
}

/** The word that begins its coordination, if it has no subject of its own, and else itself. */
export function firstConjunct(tree: Tree, word: Word): Word {
  return hasRelation(word, 'conj') && !tree.child(word, 'nsubj', 'csubj') ? (tree.head(word) ?? word) : word;
}

/** The first conjunct, where this one has no subject or tense of its own and so leans on its auxiliary or copula. */
export function leansOn(tree: Tree, word: Word): Word | undefined {
  const first = hasRelation(word, 'conj') ? tree.head(word) : undefined;
  if (!first || !tree.child(first, 'aux', 'cop') || tree.child(word, 'nsubj', 'csubj', 'aux', 'cop')) return undefined;
  return word.upos === first.upos && !isTensed(word) ? first : undefined;
}

/** A verb beside a quotation that lacks an object of its own, as in “Row,” she said. */
export function reportOf(tree: Tree, word: Word): Word | undefined {
  const isQuoted = tree.children(word, 'punct').some(isQuotationMark);
  const isReport = (verb: Word): boolean =>
    isVerb(verb) &&
    tree.child(verb, 'nsubj') !== undefined &&
    !tree.child(verb, 'obj', 'ccomp', 'xcomp', 'conj', 'parataxis');
  return isQuoted ? tree.children(word, 'parataxis').find(isReport) : undefined;
}
