// What the abbreviations of the Leipzig Glossing Rules, and their common variants, mean for a graph.
import type { GlossedWord } from '../../../graph/interlinear';
import { valueOfWord } from '../../../language/english/numbers';
import { PRONOUN_OF_FORM, PRONOUNS } from '../../../language/english/words';
import { meaningOf, stemOf } from '../../../project/stems';

/** A participant that a pronoun or an agreement marker stands for. */
export interface PersonMark {
  readonly person: string;
  readonly number: string | undefined;
  /** The gloss that it comes from, and its place among those of that gloss, as `2PL` is second in `1SG>2PL`. */
  readonly gloss: string;
  readonly place: number;
}

const PERSONS: Readonly<Record<string, string>> = { 1: '1st', 2: '2nd', 3: '3rd', 4: '4th', 12: '1st' };
const NUMBERS: Readonly<Record<string, string>> = { SG: 'singular', S: 'singular', DU: 'dual', PL: 'plural' };
const PERSON_MARK = /(?<![\p{L}\d])(12|[1-4])(?!\d)[.:]?(SG|S(?!\p{L})|DU|PL)?/giu;

const ASPECTS = {
  habitual: ['HAB'],
  activity: ['IPFV', 'IMPF', 'IMPERF', 'PROG', 'CONT', 'DUR', 'ITER'],
  performance: ['PFV', 'PERF', 'PRF', 'COMPL', 'CPL'],
  state: ['STAT', 'COP'],
};
const VERBAL = [...Object.values(ASPECTS).flat(), 'PST', 'PAST', 'NPST', 'PRS', 'FUT', 'IMP', 'INF', 'CAUS', 'PASS'];

export function personsOf(word: GlossedWord): PersonMark[] {
  const pronoun = PRONOUNS.get(PRONOUN_OF_FORM.get(meaningOf(word)) ?? '');
  if (pronoun?.person) return [{ person: pronoun.person, number: pronoun.number, gloss: meaningOf(word), place: 0 }];
  if (numberIn(word)) return [];
  const glosses = word.morphemes.length ? word.morphemes.map(({ gloss }) => gloss) : [word.gloss];
  return glosses.flatMap((gloss = '') =>
    // A bare `2/3` is one marker that serves two persons.
    Array.from(
      gloss.replace(/^[-=]?[12]\/(?=[23](?!SG|S\b|DU|PL))/, '').matchAll(PERSON_MARK),
      ([, digits, letters = ''], place) => {
        const number = digits === '12' ? 'plural' : NUMBERS[letters.toUpperCase()];
        return { person: PERSONS[digits!]!, number, gloss, place };
      },
    ),
  );
}

export function personsOfEnglish(form: string): PersonMark[] {
  return personsOf({ form, gloss: form, morphemes: [] });
}

/** Whether the word is nothing but a participant. */
export function isPronoun(word: GlossedWord): boolean {
  const gloss = stemOf(word)?.gloss ?? word.gloss;
  const meaning = meaningOf(word);
  return personsOf(word).some((mark) => mark.gloss === meaning || (!meaning && mark.gloss === gloss));
}

/** The value of a word in digits, or of one that is glossed as a number. */
export function numberIn(word: GlossedWord): string | undefined {
  const digits = /^\d+(?:\.\d+)?(?=\p{Lo}*$)/u.exec(word.form)?.[0];
  return digits ?? valueOfWord(meaningOf(word))?.toString();
}

export function aspectIn(abbreviations: readonly string[]): string | undefined {
  return Object.entries(ASPECTS).find(([, marks]) => marks.some((mark) => abbreviations.includes(mark)))?.[0];
}

export function grammaticalNumberIn(abbreviations: readonly string[]): string | undefined {
  return abbreviations.map((mark) => NUMBERS[mark]).find(Boolean);
}

export function isVerbal(abbreviations: readonly string[]): boolean {
  return abbreviations.some((mark) => VERBAL.includes(mark));
}
