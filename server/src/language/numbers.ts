/** The index of the greatest score. */
export function argmax(scores: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < scores.length; index++) {
    if ((scores[index] ?? 0) > (scores[best] ?? 0)) best = index;
  }
  return best;
}

/** In plain loops, since every answer of every model goes through it. */
export function softmax(scores: readonly number[]): number[] {
  const greatest = scores[argmax(scores)]!;
  const shares: number[] = [];
  let total = 0;
  for (let at = 0; at < scores.length; at++) total += shares[at] = Math.exp(scores[at]! - greatest);
  for (let at = 0; at < shares.length; at++) shares[at]! /= total;
  return shares;
}
