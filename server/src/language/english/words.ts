import table from '../../../../rules/english-words.json';
import { asMap, namesByItem } from '../../text/tables';
import type { EnglishWords } from './lexicon-schema';

export const WORDS: EnglishWords = table;

export const PRONOUNS = asMap(WORDS.pronouns);

/** The AMR concept of each form of a pronoun. */
export const PRONOUN_OF_FORM = namesByItem(Object.fromEntries([...PRONOUNS].map(([name, { forms }]) => [name, forms])));

/** By irregular plural. */
export const SINGULARS = asMap(WORDS.irregularPlurals);

export interface Unit {
  readonly name: string;
  /** Such as `distance-quantity`. */
  readonly quantity: string;
}

/** By name, sign or other spelling. A pound is a weight unless it is written "£". */
export const UNITS: ReadonlyMap<string, Unit> = new Map(
  Object.entries(WORDS.units)
    .flatMap(([quantity, units]) =>
      Object.entries(units).flatMap(([name, others]) =>
        [name, ...others].map((spelling) => [spelling, { name, quantity }] as const),
      ),
    )
    .reverse(),
);

const FUNCTION_WORDS = new Set(WORDS.functionWords);

export function isContentWord(word: string): boolean {
  return /[\p{L}\p{N}]/u.test(word) && !FUNCTION_WORDS.has(word.toLowerCase().replace('’', "'"));
}

/** "happy" for "happily". */
export function adjectiveOf(adverb: string): string {
  if (/^(?:only|early|likely|daily|hardly|nearly|lately)$/i.test(adverb)) return adverb;
  return adverb
    .replace(/ically$/, 'ic')
    .replace(/ily$/, 'y')
    .replace(/([aiu]b|mp|\bgent)ly$/, '$1le')
    .replace(/^(tru|du)ly$/, '$1e')
    .replace(/^(ful|dul)ly$/, '$1l')
    .replace(/(?<=...)ly$/, '');
}

const KEPT_FRENCH = /^(?:(?:glam|param|pompad|tamb|troubad|vel)our|(?:macab|timb)re)$/;

/** Concepts have American spelling: "center" for "centre". */
export function inAmericanSpelling(noun: string): string {
  if (KEPT_FRENCH.test(noun)) return noun;
  return noun
    .replace(/(?<=..[bdgilmnv])our(?=$|hood$|ite$)/, 'or')
    .replace(/(?<=..[bt])re$/, 'er')
    .replace(/(?<=....)isation$/, 'ization')
    .replace(/(?<=^(?:def|off|lic))ence$/, 'ense')
    .replace(/gramme$/, 'gram');
}

export function isPluralOf(word: string, lemma: string): boolean {
  if (SINGULARS.has(word)) return word !== lemma;
  const plurals = [`${lemma}s`, `${lemma}es`, lemma.replace(/y$/, 'ies'), lemma.replace(/fe?$/, 'ves')];
  return word !== lemma && plurals.includes(word);
}
