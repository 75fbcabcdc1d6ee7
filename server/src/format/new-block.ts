import { HEADINGS, SEPARATOR } from '../syntax/print';
import { formatText } from './block';
import { widthOf } from './width';

export interface NewSentence {
  readonly words: readonly string[];
  /** The sentence as it was written, if that is not just its words with spaces between them. */
  readonly text?: string | undefined;
  readonly id?: string | undefined;
  /** Gloss lines, each with a cell for each word. A cell of morphemes has a space between each two. */
  readonly rows?: readonly (readonly [label: string, cells: readonly string[]])[];
  readonly translations?: readonly (readonly [label: string, text: string])[];
  /** Whole lines, with their `#`. */
  readonly comments?: readonly string[];
}

/** A UMR sentence with its four blocks, the last three of them empty. */
export function printEmptySentence(number: number, sentence: NewSentence, lineBreak = '\n'): string {
  const { words, text = '', id, rows = [], translations = [], comments = [] } = sentence;
  // The validator refuses a Sentence line that has more spaces than the words have, as one with "10 000" may.
  const textLines = text && text !== words.join(' ') ? [`Sentence: ${text}`] : [];
  const isComment = text.split(/\s+/).length > words.length;
  const block = [
    SEPARATOR,
    ...(id ? [`# meta-info :: sent_id = ${id}`] : []),
    `# :: snt${number}`,
    ...comments,
    ...(isComment ? textLines.map((line) => `# ${line}`) : []),
    ...inColumns([['Index', words.map((_, at) => `${at + 1}`)], ['Words', words], ...rows]),
    ...(isComment ? [] : textLines),
    ...translations.map(([label, translation]) => `${label}: ${translation}`),
    ...Object.values(HEADINGS),
  ];
  return formatText(block.join('\n').normalize(), 'umr', { lineBreak });
}

/** The formatter moves only what it can see to belong together. */
function inColumns(rows: NonNullable<NewSentence['rows']>): string[] {
  const table = rows.map(([label, cells]) => [`${label}:`, ...cells].map((cell) => cell.normalize()));
  const widths = table[0]!.map((_, at) => Math.max(...table.map((cells) => widthOf(cells[at]!))));
  return table.map((cells) =>
    cells
      .map((cell, at) => cell + ' '.repeat(widths[at]! - widthOf(cell)))
      .join('  ')
      .trimEnd(),
  );
}
