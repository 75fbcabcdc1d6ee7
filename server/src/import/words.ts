import { ENGLISH } from '../language/identify';
import { tokenize } from '../language/tokenizer';

export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** An apostrophe or a hyphen is a letter in many languages, so only these are split off the ends of a word. */
const OPENERS = '“„«‹"(\\[{¿¡—';
const CLOSERS = '”»›)\\]}…\\p{Terminal_Punctuation}';
const PIECE = new RegExp(`\\.{2,}|[^${OPENERS}]*[^${OPENERS}${CLOSERS}]|.`, 'gu');
const WITH_FULL_STOP = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}.]*(?<!\.)\.$/u;
/** The segmenter takes quadratic time, so it is given a long run of letters in parts. */
const LONGEST_RUN = 500;

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** The words and punctuation marks of one sentence. */
export function wordsOf(sentence: string, language: string): string[] {
  if (language === ENGLISH) return tokenize(sentence).map(({ text }) => text);
  const chunks = sentence.match(/\S+/g) ?? [];
  const last = chunks.findLastIndex((chunk) => /[\p{L}\p{N}]/u.test(chunk));
  return chunks.flatMap((chunk, at) => {
    if (UNSPACED.test(chunk)) return segmented(chunk);
    // A full stop that does not end the sentence is an abbreviation's or an ordinal's.
    return at < last && WITH_FULL_STOP.test(chunk) ? [chunk] : chunk.match(PIECE)!;
  });
}

function segmented(run: string): string[] {
  const words: string[] = [];
  for (let start = 0; start < run.length;) {
    const part = Array.from(segmenter.segment(run.slice(start, start + LONGEST_RUN)), ({ segment }) => segment);
    // The last words may have been cut short, and are read again with the next part.
    const kept = start + LONGEST_RUN < run.length && part.length > 2 ? part.slice(0, -2) : part;
    words.push(...kept);
    start += kept.join('').length;
  }
  return words;
}
