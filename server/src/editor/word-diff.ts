import { diffArrays } from 'diff';
import type { WordMoves } from '../rewrite/move-words';

/** What has become of each word: it is kept, moved, respelt, split, joined to its neighbour or deleted. */
export function diffWords(before: readonly string[], after: readonly string[]): WordMoves {
  const moves = before.map((): number[] => []);
  const stretches = [{ gone: [] as number[], come: [] as number[] }];
  let [old, now] = [0, 0];
  for (const { added, removed, count } of diffArrays([...before], [...after])) {
    for (let left = count; left > 0; left--) {
      if (removed) stretches.at(-1)!.gone.push(old++);
      else if (added) stretches.at(-1)!.come.push(now++);
      else moves[old++] = [now++];
    }
    if (!added && !removed) stretches.push({ gone: [], come: [] });
  }

  const unclaimed = new Set(stretches.flatMap(({ come }) => come));
  for (const word of stretches.flatMap(({ gone }) => gone)) {
    const twin = [...unclaimed].find((other) => after[other] === before[word]);
    if (twin !== undefined && unclaimed.delete(twin)) moves[word] = [twin];
  }
  for (const stretch of stretches) {
    const gone = stretch.gone.filter((word) => !moves[word]!.length);
    const come = stretch.come.filter((word) => unclaimed.has(word));
    const heirs = heirsOf(
      gone.map((word) => before[word]!),
      come.map((word) => after[word]!),
    );
    gone.forEach((word, at) => (moves[word] = heirs[at]!.map((heir) => come[heir]!)));
  }
  return moves;
}

/** For each word of a stretch that was rewritten, the new words that have half of its letters or half of theirs from it. */
function heirsOf(gone: readonly string[], come: readonly string[]): number[][] {
  if (gone.length === come.length) return gone.map((_, at) => [at]);
  const lettersOf = (words: readonly string[]): { letter: string; word: number }[] =>
    words.flatMap((text, word) =>
      text
        .toLowerCase()
        .split('')
        .map((letter) => ({ letter, word })),
    );
  const [old, now] = [lettersOf(gone), lettersOf(come)];
  const shared = gone.map(() => come.map(() => 0));
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(old, now, { comparator: (a, b) => a.letter === b.letter })) {
    if (!added && !removed) for (let at = 0; at < count; at++) shared[old[from + at]!.word]![now[to + at]!.word]!++;
    if (!added) from += count;
    if (!removed) to += count;
  }
  return gone.map((word, at) => {
    const heirs = [...come.keys()].filter(
      (heir) => 2 * shared[at]![heir]! >= Math.min(word.length, come[heir]!.length),
    );
    return heirs.length || gone.length > 1 ? heirs : [...come.keys()];
  });
}
