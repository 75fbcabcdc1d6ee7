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
  readonly text: string | undefined;
  readonly number: number | undefined;
  /** The tree that these were read from, unless the entry has had to wait. */
  readonly sentence?: Sentence | undefined;
}

const KEYS = ['id', 'text', 'number'] as const;

/** Pairs sentences by id, else by their words, else by number, and what then remains in order. */
export function* pairSentences(a: readonly Annotated[], b: readonly Annotated[]): Generator<Pair> {
  const [inA, inB] = [entriesOf(a), entriesOf(b)];
  const [waitingA, waitingB] = [new Set<Entry>(), new Set<Entry>()];
  // Files that run in step, as most do, are read only once.
  for (let [x, y] = [inA.next().value, inB.next().value]; x ?? y; [x, y] = [inA.next().value, inB.next().value]) {
    const key = KEYS.find((each) => x?.[each] !== undefined && y?.[each] !== undefined);
    if (x && y && (key ? x[key] === y[key] || keyOf(x, key) === keyOf(y, key) : !waitingA.size)) {
      yield [x, y];
      continue;
    }
    if (x) waitingA.add({ ...x, sentence: undefined });
    if (y) waitingB.add({ ...y, sentence: undefined });
  }

  const idsOfB = new Set(waitingA.size ? b.map(({ sentence }) => sentence.id) : []);
  const sharesIds = waitingA.size > 0 && a.some(({ sentence }) => sentence.id !== undefined && idsOfB.has(sentence.id));
  for (const key of [...KEYS, 'order'] as const) {
    // Where the files use the same ids, two different ids are two different sentences.
    const valueOf = (entry: Entry): unknown =>
      key !== 'id' && sharesIds && entry.id ? undefined : key === 'order' ? key : keyOf(entry, key);
    const queues = new Map<unknown, Entry[]>();
    for (const entry of [...waitingB].reverse()) {
      const value = valueOf(entry);
      if (!queues.has(value)) queues.set(value, []);
      queues.get(value)!.push(entry);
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

function keyOf(entry: Entry, key: (typeof KEYS)[number]): unknown {
  return key === 'text' ? wordingOf(entry) : entry[key];
}

/** The sentence's letters and digits, which are the same however it has been split into words. */
export function wordingOf({ text }: { readonly text: string | undefined }): string | undefined {
  return text?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

function* entriesOf(items: readonly Annotated[]): Generator<Entry, undefined> {
  let place = 0;
  for (const item of items) {
    const { sentence } = item;
    if (sentence.isSentence)
      yield { item, place: ++place, id: sentence.id, text: sentence.text, number: sentence.number, sentence };
  }
}
