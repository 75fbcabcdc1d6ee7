import { own } from '../../text/tables';
import { WORDS } from './words';

const IN_FIGURES = /^[-−]?(?:\d+|\d{1,3}(?:,\d{3})+)?(?:\.\d{1,6})?$/;
const MULTIPLES: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, mn: 1e6, bn: 1e9 };

/** The value of one word, such as "1,500", "six" or "2.5bn". */
export function valueOfWord(word: string): number | undefined {
  const [, figures = '', suffix = ''] = /^(.*?)(k|mn?|bn)?$/.exec(word.toLowerCase()) ?? [];
  if (!/\d/.test(figures) || !IN_FIGURES.test(figures)) return own(WORDS.numbers, word.toLowerCase());
  return Number(figures.replaceAll(',', '').replace('−', '-')) * (MULTIPLES[suffix] ?? 1);
}

/** The value of "two hundred and forty-one thousand" or "1.5 million". Nothing unless the words make one number. */
export function valueOfWords(words: readonly string[]): number | undefined {
  let [total, group] = [0, undefined as number | undefined];
  for (const word of words.filter((each) => !/^(?:and|-)$/i.test(each))) {
    const value = valueOfWord(word);
    if (value === undefined) return undefined;
    const isMultiple = /^\D/.test(word) && (value >= 100 || /^dozen$/i.test(word));
    if (isMultiple && value >= 1000) [total, group] = [total + (group ?? 1) * value, undefined];
    else if (isMultiple) group = (group ?? 1) * value;
    else if (group === undefined || (group % 10 === 0 && value < Math.min(group, 100))) group = (group ?? 0) + value;
    else return undefined;
  }
  const sum = Number((total + (group ?? 0)).toPrecision(15));
  return words.length && Math.abs(sum) < Number.MAX_SAFE_INTEGER ? sum : undefined;
}

/** 3 for "third" or "3rd". */
export function valueOfOrdinal(word: string): number | undefined {
  const figures = /^(\d{1,9})(?:st|nd|rd|th)$/i.exec(word)?.[1];
  return figures ? Number(figures) : WORDS.ordinals.indexOf(word.toLowerCase()) + 1 || undefined;
}

/** From 1, for a month's name or its abbreviation. */
export function monthOf(word: string): number | undefined {
  const name = word.toLowerCase().replace(/\.$/, '');
  const isSpelt = (month: string): boolean => month === name || (/^(?:...|sept)$/.test(name) && month.startsWith(name));
  return WORDS.months.findIndex(isSpelt) + 1 || undefined;
}
