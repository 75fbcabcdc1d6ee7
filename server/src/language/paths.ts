import type { Word } from './word';

export const PATH_CUES = 5;
const MOST_UP = 4;
const MOST_DOWN = 3;

/**
 * The way through the tree from a predicate to each word, as numbers: its shape, the relations of its two ends, and the
 * relations of the last step up and the first step down. Relations count from 1, by their place in `relations`.
 */
export function pathCues(words: readonly Word[], relations: readonly string[]): (predicate: Word) => number[][] {
  const ancestry = (word: Word | undefined): number[] => (word ? [word.index, ...ancestry(words[word.head])] : []);
  const ancestries = words.map(ancestry);
  const numbers = words.map(({ relation }) => relations.indexOf(relation) + 1);
  const stepTo = (path: number[], end: number): number => (end > 0 ? numbers[path[end - 1]!]! : 0);
  return ({ index: predicate }) => {
    const above = ancestries[predicate]!;
    return ancestries.map((below, word) => {
      const down = below.findIndex((ancestor) => above.includes(ancestor));
      const up = above.indexOf(below[down]!);
      const shape = Math.min(up, MOST_UP) * (MOST_DOWN + 1) + Math.min(down, MOST_DOWN);
      const side = Number(word > predicate);
      return [2 * shape + side, numbers[predicate]!, numbers[word]!, stepTo(above, up), stepTo(below, down)];
    });
  };
}
