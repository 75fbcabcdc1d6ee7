import { distance } from 'fastest-levenshtein';
import { forms } from '../../../../rules/alignment.json';
import { valueOfWord } from '../../language/english/numbers';
import { SINGULARS, UNITS } from '../../language/english/words';
import { asMap } from '../../text/tables';

const FORMS = asMap(forms);
const INFLECTION = /^(?:e?s|e?d|ing|e?r|e?st|n|ly|\p{L}(?:ed|ing|er|est))$/u;
const CLITIC = /(?<=\p{L})(?:n't|'(?:s|re|ve|ll|d|m))$/u;
const NEGATIVE_PREFIX = /^(?:un|in|im|ir|il|non|dis)(?=.{4})/;
const SHORTEST_STEM = 4;

export const LIKENESS = { same: 1, inflected: 0.95, derived: 0.7, distant: 0.5, none: 0 } as const;

/** A word in lower case, without the punctuation that clings to it or is written inside it. */
export function plain(word: string): string {
  const lower = word.toLowerCase().replaceAll('’', "'");
  return lower.replace(/[^\p{L}\p{M}\p{N}']/gu, '') || lower.replace(/^@(.+)@$/, '$1');
}

export function withoutClitic(word: string): string {
  return word.replace(CLITIC, '');
}

/** The lemma, and the forms of it that its spelling does not give. */
export function formsOf(lemma: string): string[] {
  return [lemma, ...(FORMS.get(lemma)?.split(' ') ?? [])];
}

/** How surely a plain word is a form of a lemma. Shared beginnings count in any language. */
export function likeness(word: string, lemma: string): number {
  if (word === lemma) return LIKENESS.same;
  if (SINGULARS.get(word) === lemma) return LIKENESS.inflected;
  if (formsOf(lemma).includes(word) || UNITS.get(word.replace(/(?<=..)s$/, ''))?.name === lemma)
    return LIKENESS.inflected;
  if (word[0] !== lemma[0]) return isInside(word, lemma) ? LIKENESS.distant : LIKENESS.none;
  if (isInflection(word, lemma)) return LIKENESS.inflected;

  let shared = 0;
  while (shared < word.length && word[shared] === lemma[shared]) shared++;
  const shorter = Math.min(word.length, lemma.length);
  if (shared >= SHORTEST_STEM && shared >= shorter - 1) return LIKENESS.derived;
  const isRelative = shared >= SHORTEST_STEM && shared >= 0.6 * shorter;
  const isShortStem =
    shared === SHORTEST_STEM - 1 && (lemma.length === shared ? word.length > SHORTEST_STEM : shorter === SHORTEST_STEM);
  const isMisspelt = shorter > SHORTEST_STEM && distance(word, lemma) <= shorter / 5;
  return isRelative || isShortStem || isMisspelt || isInside(word, lemma) ? LIKENESS.distant : LIKENESS.none;
}

function isInflection(word: string, lemma: string): boolean {
  const stems = [lemma, lemma.replace(/e$/, ''), lemma.replace(/y$/, 'i')];
  return stems.some((stem) => {
    if (stem.length < Math.min(lemma.length, 2) || lemma.length < 2 || !word.startsWith(stem)) return false;
    const ending = word.slice(stem.length);
    const isDoubled = ending[0] === stem.at(-1);
    return INFLECTION.test(ending) && (isDoubled || !/^.(?:ed|ing|er|est)$/.test(ending));
  });
}

/** As "fall" is in "nightfall", and "happy" in "unhappily". */
function isInside(word: string, lemma: string): boolean {
  if (lemma.length < SHORTEST_STEM) return false;
  return word.endsWith(lemma) || (NEGATIVE_PREFIX.test(word) && word.includes(lemma.slice(0, -1)));
}

/** Whether a plain word spells the number, in digits or in letters. */
export function spellsNumber(word: string, value: string): boolean {
  return word === plain(value) || valueOfWord(word) === Number(value);
}
