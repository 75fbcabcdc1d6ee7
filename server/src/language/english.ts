import { francAll } from 'franc-min';

import type { Lexicon } from './lemmatizer';

const wordSet = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Frequent English words that are not also frequent in a neighbouring language, as "a", "in", "is" and "was" are. */
const ENGLISH_WORDS = wordSet(`
  the and that this these those with without from you your they them their she his him it its our who what which when
  where why how because if though although while since until unless after before are were been has have would could
  should can not n't 's there than then but at by about into out up my I of for we`);

/** Speak for English once the neighbouring languages are ruled out. */
const SHARED_WORDS = wordSet('is was will');

/** Frequent in French, Spanish, Portuguese, Italian, German, Dutch, Swedish, Czech or Latin, and rare in English. */
const FOREIGN_WORDS = wordSet(`
  le la les un une des du de je tu il elle nous vous ils ne pas est sont suis et que qui dans avec parce ce
  el los las una es en y por para con se su porque muy yo tengo hola mi os uma um com ele ela eu não
  di che non sono è della gli perché der das ein eine ich er sie wir ist sind nicht und mit zu weil habe im
  het een ik niet hij zijn dat omdat och jag inte att är jsem jsou na že sunt quod`);

/** English words are mostly one piece in the models' vocabulary; other languages break into two or three. */
const MOST_PIECES_PER_WORD = 1.5;
/** How close English must come to the likeliest language, by letter trigrams. */
const LEAST_TRIGRAM_SCORE = 0.9;
/** In fewer words, a strange spelling is as likely to be slang or a slip. */
const FEWEST_TO_JUDGE = 4;
const MOST_PIECES_IN_SLANG = 3;

/**
 * Whether the words could be English. Names, headings and jargon get the benefit of the doubt, so a text is turned
 * down only for its script, its function words, or else its vocabulary and its spelling together.
 * With the lexicon, a text of rare English words is known too.
 */
export function couldBeEnglish(
  words: readonly string[],
  pieces: readonly (readonly number[])[],
  lexicon?: Lexicon,
): boolean {
  const text = words.join(' ');
  const letters = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const wordCount = words.filter((word) => /\p{L}/u.test(word)).length;
  const english = words.filter((word) => ENGLISH_WORDS.has(word === 'I' ? word : word.toLowerCase())).length;
  if (english >= Math.max(1, wordCount / 4)) return true;
  if (letters(/\p{Script=Latin}/gu) < letters(/\p{L}/gu) / 2) return false;

  // Capitalised words may be names, which say nothing about the language.
  const isCommon = (word: string): boolean => /^[\p{Ll}\p{M}ʼ'’]+$/u.test(word);
  const common = words.filter(isCommon);
  const foreign = [(words[0] ?? '').toLowerCase(), ...words.slice(1)].filter((word) => FOREIGN_WORDS.has(word)).length;
  if (foreign > english && (foreign >= Math.max(2, wordCount / 5) || (foreign >= wordCount / 3 && common.length > 1))) {
    return false;
  }
  if (english + common.filter((word) => SHARED_WORDS.has(word)).length >= wordCount / 8) return true;

  const piecesPerWord = pieces.filter((_, index) => isCommon(words[index] ?? '')).flat().length / common.length || 0;
  const isPlain = common.every((word) => /^[a-z'’]+$/.test(word));
  if (piecesPerWord <= (isPlain && wordCount < FEWEST_TO_JUDGE ? MOST_PIECES_IN_SLANG : MOST_PIECES_PER_WORD))
    return true;

  if (lexicon && common.filter((word) => isListed(lexicon, word)).length >= common.length / 2) return true;
  return francAll(text).some(([language, score]) => language === 'eng' && score >= LEAST_TRIGRAM_SCORE);
}

function isListed({ lemmas }: Lexicon, word: string): boolean {
  const stem = word.replace(/(?:s|ed|ing|ly|er)$/, '');
  const spellings = word.length > 3 ? [word, stem, `${stem}e`] : [];
  return Object.values(lemmas).some((list) => spellings.some((spelling) => list.includes(` ${spelling} `)));
}
