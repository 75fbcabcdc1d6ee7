import { distance } from 'fastest-levenshtein';

/** Apostrophes are letters in many languages, and stay. */
const MARKS_AT_ENDS = /^[^\p{L}\p{N}'’]+|(?<=[\p{L}\p{M}\p{N}'’])[^\p{L}\p{M}\p{N}'’]+$/gu;

/** A word or morpheme in lower case, without the hyphens and punctuation at its ends. A lone mark is kept. */
export function bare(form: string): string {
  return form.replace(MARKS_AT_ENDS, '').toLowerCase() || form;
}

/** Below this, two spellings are not taken for one word. */
export const LEAST_LIKENESS = 0.6;

/** Two words may share fewer letters by chance. */
export const SHORTEST_STEM = 4;

/** From 0 for nothing in common to 1 for the same. */
export function spellingLikeness(a: string, b: string): number {
  if (a === b) return 1;
  const [short, long] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  return 2 * short < long ? 0 : 1 - distance(a, b) / long;
}

/** The length of the longest run of letters that both have, or 0 if it is too short for a stem. */
export function longestShared(a: string, b: string): number {
  let longest = SHORTEST_STEM - 1;
  for (let start = 0; start + longest < a.length && longest < b.length; start++) {
    while (start + longest < a.length && b.includes(a.slice(start, start + longest + 1))) longest++;
  }
  return longest < SHORTEST_STEM ? 0 : longest;
}
