import type { Word } from './word';

export const PATH_CUES = 5;
const MOST_UP = 4;
const MOST_DOWN = 3;

/**
 * The way through the tree from a predicate to each word, as numbers: its shape, the relations of its two ends, and the
 * relations of the last step up and the first step down. Relations count from 1, by their place in `relations`.
 */
export function pathCues(words: readonly Word[], predicate: Word, relations: readonly string[]): number[][] {
  const ancestry = (word: Word | undefined): Word[] => (word ? [word, ...ancestry(words[word.head])] : []);
  const numberOf = (word: Word | undefined): number => relations.indexOf(word?.relation ?? '') + 1;
  const above = ancestry(predicate);
  return words.map((word) => {
    const below = ancestry(word);
    const down = below.findIndex((ancestor) => above.includes(ancestor));
    const up = above.indexOf(below[down]!);
    const shape = Math.min(up, MOST_UP) * (MOST_DOWN + 1) + Math.min(down, MOST_DOWN);
    const side = Number(word.index > predicate.index);
    return [2 * shape + side, ...[predicate, word, above[up - 1], below[down - 1]].map(numberOf)];
  });
}
