import type { Lexeme } from './tree';

/** TeX's pairs come first, so that they are taken whole. */
const MARK = "(?:``|''|,,|[`´\\p{Quotation_Mark}])";
const AT_ENDS = new RegExp(`^${MARK}|${MARK}$`, 'gu');
const QUOTED = new RegExp(`^${MARK}(.+?)${MARK}$`, 'u');
const QUOTED_PHRASE = new RegExp(`${MARK}((?:(?! :)[^"\\r\\n])+?)${MARK}(?=~|[ \\t]*(?:[):#]|$))`, 'muy');

/** What stands between quotation marks of any language, as a word processor or a keyboard layout writes them. */
export function insideQuotes(word: string): string | undefined {
  return QUOTED.exec(word)?.[1];
}

export function withoutQuotes(word: string): string {
  return word.replace(AT_ENDS, '');
}

/** The quoted words that begin at `start`. The span has the marks, and the text is what they enclose. */
export function quotedPhraseAt(text: string, start: number): Lexeme | undefined {
  QUOTED_PHRASE.lastIndex = start;
  const inside = QUOTED_PHRASE.exec(text)?.[1]?.trim();
  return inside ? { start, end: QUOTED_PHRASE.lastIndex, text: inside } : undefined;
}
