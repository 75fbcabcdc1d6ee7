import type { Sentence } from '../graph/sentence';

/** A sentence that is read only when its turn comes, so that large files are never in memory as trees. */
export interface Annotated {
  readonly sentence: Sentence;
}

export type Pair = readonly [Entry | undefined, Entry | undefined];

interface Entry {
  readonly item: Annotated;
  /** Its place among the sentences of its file, from 1. */
  readonly place: number;
  readonly id: string | undefined;
  readonly wording: string | undefined;
  readonly number: number | undefined;
}

const KEYS = ['id', 'wording', 'number'] as const;

/** Pairs sentences by id, else by their words, else by number, and what then remains in order. */
export function* pairSentences(a: readonly Annotated[], b: readonly Annotated[]): Generator<Pair> {
  const [inA, inB] = [entriesOf(a), entriesOf(b)];
  const [waitingA, waitingB] = [new Set<Entry>(), new Set<Entry>()];
  // Files that run in step, as most do, are read only once.
  for (let [x, y] = [inA.next().value, inB.next().value]; x ?? y; [x, y] = [inA.next().value, inB.next().value]) {
    const key = KEYS.find((each) => x?.[each] !== undefined && y?.[each] !== undefined);
    if (x && y && (key ? x[key] === y[key] : !waitingA.size)) {
      yield [x, y];
      continue;
    }
    if (x) waitingA.add(x);
    if (y) waitingB.add(y);
  }

  const idsOfB = new Set(waitingA.size ? b.map(({ sentence }) => sentence.id) : []);
  const sharesIds = waitingA.size > 0 && a.some(({ sentence }) => sentence.id !== undefined && idsOfB.has(sentence.id));
  for (const key of [...KEYS, 'order'] as const) {
    // Where the files use the same ids, two different ids are two different sentences.
    const valueOf = (entry: Entry): unknown =>
      key !== 'id' && sharesIds && entry.id ? undefined : key === 'order' ? key : entry[key];
    const queues = new Map<unknown, Entry[]>();
    for (const entry of [...waitingB].reverse()) {
      if (!queues.has(valueOf(entry))) queues.set(valueOf(entry), []);
      queues.get(valueOf(entry))!.push(entry);
    }
    queues.delete(undefined);
    for (const entry of waitingA) {
      const twin = queues.get(valueOf(entry))?.pop();
      if (twin && waitingA.delete(entry) && waitingB.delete(twin)) yield [entry, twin];
    }
  }
  for (const entry of waitingA) yield [entry, undefined];
  for (const entry of waitingB) yield [undefined, entry];
}

/** The sentence's letters and digits, which are the same however it has been split into words. */
export function wordingOf(sentence: Sentence): string | undefined {
  return sentence.text?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

function* entriesOf(items: readonly Annotated[]): Generator<Entry, undefined> {
  let place = 0;
  for (const item of items) {
    const { sentence } = item;
    if (sentence.isSentence)
      yield { item, place: ++place, id: sentence.id, wording: wordingOf(sentence), number: sentence.number };
  }
}
