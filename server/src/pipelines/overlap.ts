import { pMapIterable } from 'p-map';
import type { Inference } from '../language/inference';

/** The result for each item, in order. The next few are begun early, so that the models never wait for the caller. */
export function overlapping<Item, Result>(
  items: Iterable<Item>,
  inference: Inference | undefined,
  work: (item: Item, position: number) => Promise<Result>,
): AsyncIterable<Result> {
  return pMapIterable(items, work, { concurrency: inference?.capacity ?? 1 });
}
