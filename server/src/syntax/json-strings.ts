import type { Lexeme } from './tree';

const STRING = String.raw`"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const LIST = new RegExp(String.raw`^\[\s*${STRING}(?:\s*,\s*${STRING})*\s*\]$`, 'u');

/** The items of a value such as `["Who", "fed"]`. A space inside one becomes a no-break space, which joins. */
export function stringsOf(value: Lexeme): Lexeme[] | undefined {
  if (!LIST.test(value.text)) return undefined;
  return Array.from(value.text.matchAll(new RegExp(STRING, 'gu')), ({ 0: written, index }) => ({
    text: (JSON.parse(written) as string).trim().replace(/\s+/g, '\u00a0') || '_',
    start: value.start + index + 1,
    end: value.start + index + written.length - 1,
  }));
}
