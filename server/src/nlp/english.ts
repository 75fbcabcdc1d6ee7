import { francAll } from 'franc-min';

/** Frequent English words that are not also frequent in a neighbouring language, as "a", "in", "is" and "was" are. */
const ENGLISH_WORDS = new Set(
  (
    'the and that this these those with without from you your they them their she his him it its our who what which ' +
    'when where why how because if though although while since until unless after before are were been has have ' +
    "would could should can not n't 's there than then but at by about into out up my i to of for we he"
  ).split(' '),
);

/** English words are mostly one piece in the models' vocabulary; other languages break into two or three. */
const MOST_PIECES_PER_WORD = 1.5;
/** How close English must come to the likeliest language, by letter trigrams. */
const LEAST_TRIGRAM_SCORE = 0.9;

/**
 * Whether the words could be English. Names, headings and jargon get the benefit of the doubt, so a text is turned
 * down only when its script, or else its function words, its vocabulary and its spelling together, speak against it.
 */
export function couldBeEnglish(words: readonly string[], pieces: readonly (readonly number[])[]): boolean {
  const text = words.join(' ');
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const wordCount = words.filter((word) => /\p{L}/u.test(word)).length;
  const english = words.filter((word) => ENGLISH_WORDS.has(word.toLowerCase())).length;
  if (english >= Math.max(1, wordCount / 4)) return true;
  if (count(/\p{Script=Latin}/gu) < count(/\p{L}/gu) / 2) return false;

  // Capitalised words may be names, which say nothing about the language.
  const sizes = words.flatMap((word, index) => (/^[\p{Ll}\p{M}ʼ'’]+$/u.test(word) ? [pieces[index]?.length ?? 1] : []));
  if (sizes.length === 0 || sizes.reduce((sum, size) => sum + size) / sizes.length < MOST_PIECES_PER_WORD) return true;
  if (english >= wordCount / 6) return true;
  return francAll(text).some(([language, score]) => language === 'eng' && score >= LEAST_TRIGRAM_SCORE);
}
