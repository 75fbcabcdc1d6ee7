import type { Word } from './word';

/** A word in a copy of the tree that is being reshaped. */
export type Movable = { -readonly [Key in keyof Word]: Word[Key] };

/** The lower word takes the place of the upper, which comes to hang from it. */
export function exchange(lower: Movable, upper: Movable, relation: string): void {
  Object.assign(lower, { head: upper.head, relation: upper.relation });
  Object.assign(upper, { head: lower.index, relation });
}

/** As `exchange`, and the lower word also takes over all that hung from the upper. */
export function promote(words: readonly Movable[], lower: Movable, upper: Movable, relation: string): void {
  for (const word of words) if (word.head === upper.index && word !== lower) word.head = lower.index;
  exchange(lower, upper, relation);
}

export function depthOf(words: readonly Word[], word: Word): number {
  const head = words[word.head];
  return head ? 1 + depthOf(words, head) : 0;
}

export function isBelow(words: readonly Word[], word: Word, ancestor: Word): boolean {
  const head = words[word.head];
  return head !== undefined && (head === ancestor || isBelow(words, head, ancestor));
}
