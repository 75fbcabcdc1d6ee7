import { pMapIterable } from 'p-map';
import type { Inference } from '../language/inference';

/** While the caller takes the results of one group, the models have the next. */
const GROUPS_UNDER_WAY = 2;

/** The result for each item, in order. They are begun in groups, whose sentences the models can take in batches. */
export async function* overlapping<Item, Result>(
  items: Iterable<Item>,
  inference: Inference | undefined,
  work: (item: Item, position: number) => Promise<Result>,
): AsyncIterable<Result> {
  const [all, size] = [[...items], inference?.groupSize ?? 1];
  const starts = Array.from({ length: Math.ceil(all.length / size) }, (_, group) => group * size);
  const workOnGroup = (start: number): Promise<Result[]> =>
    Promise.all(all.slice(start, start + size).map((item, at) => work(item, start + at)));
  for await (const results of pMapIterable(starts, workOnGroup, { concurrency: GROUPS_UNDER_WAY })) yield* results;
}
