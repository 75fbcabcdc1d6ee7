import table from '../../../../../rules/skeleton-words.json';
import type { Word } from '../../../language/word';
import type { WordsFile } from './words-schema';

export const WORDS: WordsFile = table;

export function lowerLemma(word: Word): string {
  return word.lemma.toLowerCase();
}

/** Any text as a concept: nothing in it can be taken for Penman's punctuation, a constant or a sense number. */
export function conceptName(text: string): string {
  const parts = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = parts.join('-').replace(/-(?=\d+$)/, '');
  return /\p{L}/u.test(name) ? name : 'thing';
}
