import { widthOf } from '../../format/width';

/** An Index line and a Words line with their columns lined up. */
export function tokenLines(words: readonly string[], lineBreak: string): string {
  const numbers = words.map((_, at) => String(at + 1));
  const widths = words.map((word, at) => Math.max(widthOf(word), numbers[at]!.length));
  const row = (items: readonly string[]): string =>
    items
      .map((item, at) => item + ' '.repeat(widths[at]! - widthOf(item)))
      .join(' ')
      .trimEnd();
  return `Index: ${row(numbers)}${lineBreak}Words: ${row(words)}`;
}
