import { lowerForm } from './tree';
import type { Word } from './word';

export function formAt(words: readonly Word[], index: number): string {
  const word = words[index];
  return word ? lowerForm(word) : '';
}

/** The longest of the phrases that the words spell from `start` on. */
export function phraseAt(words: readonly Word[], start: number, phrases: readonly string[]): string | undefined {
  const first = formAt(words, start);
  let longest: string | undefined;
  for (const phrase of phrases) {
    if (!phrase.startsWith(first) || (longest !== undefined && phrase.length <= longest.length)) continue;
    if (phrase.split(' ').every((part, at) => formAt(words, start + at) === part)) longest = phrase;
  }
  return longest;
}

/** The first of the phrases that the word at `index` is a part of. */
export function phraseAround(words: readonly Word[], index: number, phrases: readonly string[]): string | undefined {
  const form = formAt(words, index);
  return phrases.find(
    (phrase) =>
      phrase.includes(form) &&
      phrase.split(' ').some((part, at) => part === form && phraseAt(words, index - at, [phrase])),
  );
}

/** The first of the phrases that ends just before the word at `index`. */
export function phraseBefore(words: readonly Word[], index: number, phrases: readonly string[]): string | undefined {
  const last = formAt(words, index - 1);
  return phrases.find((phrase) => phrase.endsWith(last) && phraseAt(words, index - phrase.split(' ').length, [phrase]));
}
