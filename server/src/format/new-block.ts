import { HEADINGS, SEPARATOR } from '../syntax/print';
import { formatText } from './block';

export interface NewSentence {
  readonly words: readonly string[];
  /** The sentence as it was written, if that is not just its words with spaces between them. */
  readonly text?: string | undefined;
  readonly id?: string | undefined;
  /** Further lines for the token block, such as `Part of Speech: ...`. */
  readonly lines?: readonly string[];
}

/** A UMR sentence with its four blocks, the last three of them empty. */
export function printEmptySentence(
  number: number,
  { words, text, id, lines = [] }: NewSentence,
  lineBreak = '\n',
): string {
  const block = [
    SEPARATOR,
    ...(id ? [`# meta-info :: sent_id = ${id}`] : []),
    `# :: snt${number}`,
    `Index: ${words.map((_, at) => at + 1).join(' ')}`,
    `Words: ${words.join(' ')}`,
    ...lines,
    ...(text && text !== words.join(' ') ? [`Sentence: ${text}`] : []),
    ...Object.values(HEADINGS),
  ];
  return formatText(block.join('\n').normalize(), 'umr', { lineBreak });
}
