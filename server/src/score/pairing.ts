import type { Sentence } from '../graph/sentence';

/** A sentence that is read only when its turn comes, so that large files are never in memory as trees. */
export interface Annotated {
  readonly sentence: Sentence;
}

export type Pair = readonly [Annotated | undefined, Annotated | undefined];

/** Pairs sentences by id. Those without one, and all of them if the files share no id, are paired in order. */
export function* pairSentences(a: readonly Annotated[], b: readonly Annotated[]): Generator<Pair> {
  const [inA, inB] = [sentencesOf(a), sentencesOf(b)];
  const waitingA: Annotated[] = [];
  const waitingB: Annotated[] = [];
  let sharesIds = false;
  for (let [x, y] = [inA.next().value, inB.next().value]; x ?? y; [x, y] = [inA.next().value, inB.next().value]) {
    if (x && y && x.sentence.id === y.sentence.id) {
      sharesIds ||= x.sentence.id !== undefined;
      yield [x, y];
      continue;
    }
    if (x) waitingA.push(x);
    if (y) waitingB.push(y);
  }

  const byId = new Map(waitingB.map((item) => [item.sentence.id, item]));
  byId.delete(undefined);
  if (!sharesIds && !waitingA.some((item) => byId.has(item.sentence.id))) {
    for (let at = 0; at < Math.max(waitingA.length, waitingB.length); at++) yield [waitingA[at], waitingB[at]];
    return;
  }
  const unpaired = new Set(waitingB);
  for (const item of waitingA) {
    const twin = byId.get(item.sentence.id);
    yield [item, twin && unpaired.delete(twin) ? twin : undefined];
  }
  for (const item of unpaired) yield [undefined, item];
}

function* sentencesOf(items: readonly Annotated[]): Generator<Annotated, undefined> {
  for (const item of items) if (item.sentence.isSentence) yield item;
}
