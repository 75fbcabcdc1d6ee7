import type { Word } from '../../../../language/word';
import type { ConceptTables } from '../lexicon';
import { readAmount } from './amounts';
import type { Chunk, ChunkReader } from './chunk';
import { readDate, readInterval, readYears } from './dates';
import { readName } from './names';
import { readNationality } from './nationalities';
import { readAddress, readCompound, readScore, readSetPhrase, readTag } from './phrases';

/** From left to right, the longest chunk that begins at each word. None takes a word that `reserved` has. */
export function findChunks(words: readonly Word[], lexicon: ConceptTables, reserved: ReadonlySet<number>): Chunk[] {
  const names: ChunkReader = (within, start) => readName(within, start, lexicon);
  const peoples: ChunkReader = (within, start) => readNationality(within, start, lexicon);
  const readers = [
    readTag,
    readAddress,
    readInterval,
    readYears,
    readDate,
    readScore,
    readAmount,
    readSetPhrase,
    peoples,
    names,
    readCompound,
  ];
  const chunks: Chunk[] = [];
  const findIn = (within: readonly Word[], from: number): void => {
    for (let start = from; start < within.length; start++) {
      const [chunk] = readers
        .flatMap((read) => read(within, start) ?? [])
        .filter((each) => !each.words.some(({ index }) => reserved.has(index)))
        .sort((a, b) => b.words.at(-1)!.index - a.words.at(-1)!.index);
      if (!chunk) continue;
      chunks.push(chunk);
      if (chunk.title) findIn(within.slice(0, chunk.title.word.index), start);
      start = chunk.words.at(-1)!.index;
    }
  };
  findIn(words, 0);
  return chunks;
}
