import DataLoader from 'dataloader';
import { setImmediate } from 'node:timers/promises';
import { memoised } from '../text/memo';
import type { Inference, Tensor, Tensors } from './inference';

/** Larger batches are no faster, and the scores of their pairs of words take much memory. */
const MOST_PIECES = 400;

export const batchesOf = memoised((inference: Inference) => new Batches(inference));

/** Joins the requests that sentences make of the encoders in one turn of the event loop. */
class Batches {
  private readonly runs = new Map<string, DataLoader<Tensors, Tensors>>();
  private turn = Promise.resolve();
  private readonly splits = new DataLoader<readonly string[], number[][]>(
    async (sentences) => {
      const pieces = await this.inference.pieces(sentences.flat());
      let end = 0;
      return sentences.map(({ length }) => pieces.slice(end, (end += length)));
    },
    { cache: false },
  );

  constructor(private readonly inference: Inference) {}

  pieces(words: readonly string[]): Promise<number[][]> {
    return this.splits.load(words);
  }

  /**
   * One sentence's outputs, which may be padded at the end of any axis. It runs with those that have as many pieces,
   * since padding among the pieces could change how its sums are rounded.
   */
  run(model: string, inputs: Tensors): Promise<Tensors> {
    const { length } = inputs.pieces!.data;
    const key = `${model} ${length}`;
    if (!this.runs.has(key)) {
      const options = { cache: false, maxBatchSize: Math.max(1, Math.floor(MOST_PIECES / length)) };
      this.runs.set(key, new DataLoader((batch) => this.runTogether(model, batch), options));
    }
    return this.runs.get(key)!.load(inputs);
  }

  /**
   * Lets one sentence go on in each turn of the event loop. If a whole group were drafted at once, the answers that the
   * next group needs would lie unread, and the models would stand idle.
   */
  inTurn(): Promise<void> {
    return (this.turn = this.turn.then(() => setImmediate()));
  }

  private async runTogether(model: string, batch: readonly Tensors[]): Promise<Tensors[]> {
    const inputs = mapTensors(batch[0]!, (_, name) => stack(batch.map((each) => each[name]!)));
    const outputs = await this.inference.run(model, inputs);
    return batch.map((_, at) => mapTensors(outputs, (tensor) => partOf(tensor, at)));
  }
}

function mapTensors(tensors: Tensors, change: (tensor: Tensor, name: string) => Tensor): Tensors {
  return Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [name, change(tensor, name)]));
}

/** Along a new first axis, with zeros where one is smaller than the largest. */
function stack(tensors: readonly Tensor[]): Tensor {
  const [first] = tensors as [Tensor];
  const largest = first.dims.map((_, axis) => Math.max(...tensors.map(({ dims }) => dims[axis]!)));
  const dims = [tensors.length, ...largest];
  const stacked = { data: new (first.data instanceof Float32Array ? Float32Array : Int32Array)(sizeOf(dims)), dims };
  tensors.forEach((tensor, at) => copy(tensor, partOf(stacked, at)));
  return stacked;
}

function copy(from: Tensor, to: Tensor): void {
  if (from.dims.every((size, axis) => !axis || size === to.dims[axis])) to.data.set(from.data);
  else for (let at = 0; at < from.dims[0]!; at++) copy(partOf(from, at), partOf(to, at));
}

/** A view of one place on the first axis. */
function partOf({ data, dims }: Tensor, at: number): Tensor {
  const size = data.length / dims[0]!;
  return { data: data.subarray(at * size, (at + 1) * size), dims: dims.slice(1) };
}

function sizeOf(dims: readonly number[]): number {
  return dims.reduce((size, length) => size * length, 1);
}
