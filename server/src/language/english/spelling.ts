import lexicon from '../../../../models/lemmas.json';
import { tokenize } from '../tokenizer';
import { isContentWord, PRONOUN_OF_FORM } from './words';

const LEMMAS = new Set(Object.values<string>(lexicon.lemmas).join('').split(' '));
const INFLECTED = new Set(Object.keys(lexicon.inflected).map((entry) => entry.split(' ')[0]));

/** Whether at least half of the words are in the dictionary, and the rest may be names, or else rare words. */
export function areEnglishWords(words: readonly string[], allowsRare: boolean): boolean {
  const forms = tokenize(words.join(' ')).map(({ text }) => text);
  const mayBeName = (form: string): boolean => /^[A-Z][a-zA-Z]+$/.test(form);
  const isRare = (form: string): boolean => allowsRare && /^[a-z\d]+$/.test(form);
  const known = forms.filter((form) => isListed(form.toLowerCase()));
  return (
    2 * known.length >= forms.length && forms.every((form) => known.includes(form) || mayBeName(form) || isRare(form))
  );
}

function isListed(word: string): boolean {
  if (!isContentWord(word) || PRONOUN_OF_FORM.has(word) || INFLECTED.has(word) || /^\d+$/.test(word)) return true;
  const stem = word.replace(/(?<=..)(?:e?s|ed|ing|ly|er|est)$/, '');
  const spellings =
    stem === word ? [word] : [word, stem, `${stem}e`, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$/, '$1')];
  // The dictionary has many abbreviations of two letters, which are words in other languages.
  return spellings.some((spelling) => spelling.length > 2 && LEMMAS.has(spelling));
}
