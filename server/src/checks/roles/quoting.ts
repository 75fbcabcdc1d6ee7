import type { Edge, Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import { quote } from '../../syntax/print';
import { insideQuotes, withoutQuotes } from '../../syntax/quotes';
import { replace } from '../../text/edits';
import { review, safe } from '../check';
import { targetSpan } from '../places';
import { isDangling } from '../variables/references';

/** In many languages these are letters, or mark an elision. */
const APOSTROPHES = /^['‘’`´](?!['`])|(?<!')['‘’`´]$/g;

/** The strings that a value without straight quotes could stand for, likeliest first. */
export function stringsFor({ words }: Sentence, value: string): string[] {
  const inside = insideQuotes(value);
  const bare = inside ?? withoutQuotes(value);
  const hasOnlyApostrophes = value.replace(APOSTROPHES, '') === bare;
  if (!bare || (inside === undefined && hasOnlyApostrophes)) return [quote(value)];
  const isCertain = inside !== undefined && !(hasOnlyApostrophes && words.includes(value));
  return isCertain ? [quote(bare)] : [quote(bare), quote(value)];
}

/** Safe where there is one way to do it, and the value is not a mistyped variable. */
export function quoting(sentence: Sentence, edge: Edge): Change[] {
  const strings = stringsFor(sentence, edge.value!);
  const change = strings.length === 1 && !isDangling(edge) ? safe : review;
  return strings.map((string) => change(`Change to ${string}`, replace(targetSpan(edge), string)));
}

/** A word processor makes a dash of a hyphen that stands alone. */
export function isMinusSign(value: string): boolean {
  return /^\p{Dash}+$/u.test(insideQuotes(value) ?? value);
}
