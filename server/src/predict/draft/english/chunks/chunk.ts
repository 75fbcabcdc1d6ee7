import type { DraftNode } from '../../../../graph/draft';
import type { Word } from '../../../../language/word';

/** A run of words that is read as a whole, such as a date or a name, since parsers disagree on the tree inside it. */
export interface Chunk {
  readonly kind: 'number' | 'measure' | 'share' | 'duration' | 'age' | 'frequency' | 'date' | 'name' | 'phrase' | 'tag';
  readonly words: readonly Word[];
  /** The word that stands for it in the tree. */
  readonly head: Word;
  /** A title before a name, which is put under the head whatever the parser made of it. */
  readonly title?: { readonly word: Word; readonly before: readonly Word[] } | undefined;
  /** Its graph. A plain number is a constant. */
  readonly value: DraftNode | string;
}

/** Finds the chunk that begins at a word, if one does. */
export type ChunkReader = (words: readonly Word[], start: number) => Chunk | undefined;

export function indicesOf(words: readonly Word[]): number[] {
  return words.map(({ index }) => index);
}
