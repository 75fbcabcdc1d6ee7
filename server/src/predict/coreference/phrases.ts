import type { Analysis } from '../../language/analysis';
import { PRONOUN_OF_FORM, PRONOUNS } from '../../language/english/words';
import { hasRelation, lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import { bucket, type Token } from '../discourse/network';
import type { Genders } from './genders';
import type { Turn } from './quotations';

export type PhraseKind = 'pronoun' | 'name' | 'definite' | 'possessed' | 'indefinite' | 'bare' | 'number' | 'clause';

/** An English noun phrase or clause, known by its head word. */
export interface Phrase extends Token {
  readonly word: Word;
  readonly sentence: number;
  readonly kind: PhraseKind;
  /** The kind, and for a pronoun which one it is, in any case. */
  readonly sort: string;
  readonly lemma: string;
  /** The head with the rest of its name or compound, in lower case. */
  readonly core: readonly string[];
  /** The lemmas of the other content words in it. */
  readonly modifiers: readonly string[];
  readonly determiner: string;
  readonly possessor: string;
  readonly number: string;
  /** `Masc`, `Fem` or `Neut` where it is known, and else a leaning or nothing. */
  readonly gender: string;
  readonly entity: string;
  /** The lemma of the word that it depends on. */
  readonly governor: string;
  readonly isCoordinated: boolean;
  readonly turn: Turn | undefined;
}

const PRONOUN_GENDERS = new Map(Object.entries({ he: 'Masc', she: 'Fem', it: 'Neut' }));

export function phrasesOf(
  analysis: Analysis,
  sentence: number,
  turns: readonly (Turn | undefined)[],
  genders: Genders,
): Phrase[] {
  const { tree, vectors } = analysis;
  return tree.words.flatMap((word): Phrase[] => {
    const kind = kindOf(word, tree);
    if (!kind) return [];
    const lemma = word.lemma.toLowerCase();
    const parts = tree.children(word, 'flat', 'compound').filter(({ upos }) => kind !== 'name' || upos !== 'NOUN');
    const inName = kind === 'name' ? tree.children(word, 'amod').filter(({ form }) => /^\p{Lu}/u.test(form)) : [];
    const core = [word, ...parts, ...inName].sort((a, b) => a.index - b.index);
    const modifiers = tree.children(word, 'amod', 'nummod', 'nmod', 'acl', 'appos', 'compound');
    const owner = tree.child(word, 'nmod:poss');
    const sort = kind === 'pronoun' ? pronounSort(word) : kind;
    const number = kind === 'clause' ? '' : (word.features.Number ?? '');
    const isPerson = kind !== 'pronoun' && word.entity === 'person';
    const gender = isPerson ? genderOf(word, tree, genders) : (PRONOUN_GENDERS.get(sort) ?? '');
    const phrase = {
      word,
      sentence,
      kind,
      sort,
      lemma,
      core: core.map(lowerForm),
      modifiers: modifiers.filter((each) => each !== owner).map((each) => each.lemma.toLowerCase()),
      determiner: tree.children(word, 'det').map(lowerForm)[0] ?? '',
      possessor: owner ? (owner.upos === 'PRON' ? pronounSort(owner) : owner.lemma.toLowerCase()) : '',
      number,
      gender,
      entity: kind === 'pronoun' ? '' : (word.entity ?? ''),
      governor: tree.head(word)?.lemma ?? '',
      isCoordinated: tree.child(word, 'conj') !== undefined,
      turn: turns[word.index],
    };
    const traits = [
      phrase.sort,
      `${word.xpos} ${word.relation}`,
      `${kind} ${phrase.determiner}`,
      `${phrase.entity} ${number} ${gender}`,
      `${kind} ${tree.head(word)?.upos} ${word.relation}`,
      `${kind} ${bucket(modifiers.length)} ${tree.child(word, 'cop') !== undefined} ${phrase.isCoordinated}`,
      `${kind === 'pronoun' ? phrase.sort : ''} ${phrase.turn !== undefined}`,
      `${kind} ${bucket(sentence) >> 1}`,
    ];
    // A copy, since a phrase outlives the rest of its sentence's vectors.
    return [{ ...phrase, traits, vector: vectors[word.index]!.slice() }];
  });
}

function kindOf(word: Word, tree: Tree): PhraseKind | undefined {
  const { upos, features } = word;
  if (hasRelation(word, 'flat', 'fixed', 'det', 'nummod', 'goeswith', 'case', 'mark')) return undefined;
  if (upos === 'PRON' || upos === 'DET') return /Rel|Int/.test(features.PronType ?? '') ? undefined : 'pronoun';
  if (upos === 'ADV') return /^t?here$/.test(lowerForm(word)) ? 'pronoun' : undefined;
  if (upos === 'PROPN') return 'name';
  if (upos === 'NUM') return 'number';
  if (upos === 'VERB') return hasRelation(word, 'amod', 'compound') ? undefined : 'clause';
  if (upos !== 'NOUN') return upos === 'ADJ' && tree.child(word, 'cop') ? 'clause' : undefined;
  if (tree.child(word, 'nmod:poss')) return 'possessed';
  const determiner = tree.child(word, 'det')?.features;
  if (!determiner) return 'bare';
  return determiner.Definite === 'Def' || determiner.PronType === 'Dem' ? 'definite' : 'indefinite';
}

/** `she` for "she", "her" and "herself". */
function pronounSort(word: Word): string {
  const name = PRONOUN_OF_FORM.get(lowerForm(word)) ?? PRONOUN_OF_FORM.get(word.lemma.toLowerCase()) ?? lowerForm(word);
  return PRONOUNS.get(name)?.person === '2nd' ? 'you' : name;
}

export function isReflexive({ form }: Word): boolean {
  return /sel(?:f|ves)$/i.test(form);
}

/** A title such as "Mrs" says more than the name after it. */
function genderOf(word: Word, tree: Tree, genders: Genders): string {
  const own = [...tree.children(word, 'nmod:desc'), word].map(({ lemma }) =>
    genders.get(lemma.toLowerCase().replace(/\.$/, '')),
  );
  return own.find((gender) => gender === 'Fem' || gender === 'Masc') ?? own.findLast(Boolean) ?? '';
}
