export interface Tensor {
  readonly data: Float32Array | Int32Array;
  readonly dims: readonly number[];
}

export type Tensors = Readonly<Record<string, Tensor>>;

/** The trained models, wherever they run. Every method rejects with a `ModelError` when it cannot answer. */
export interface Inference {
  /** How many sentences of a document are worth beginning together. */
  readonly groupSize: number;
  /** For each word, one or more ids in the uncased vocabulary that all the encoders share. */
  pieces(words: readonly string[]): Promise<number[][]>;
  /** Runs `models/<model>.onnx` on those of the inputs that it declares. */
  run(model: string, inputs: Tensors): Promise<Tensors>;
  /** The content of `models/<model>.json`: labels and tables that belong with the weights. */
  metadata(model: string): Promise<unknown>;
}

export type ModelFault = 'missing' | 'damaged' | 'runtime' | 'worker';

/** A model could not answer. The message is for users, and names the cause. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly fault: ModelFault,
    message: string,
  ) {
    super(message);
  }
}

export function integers(values: readonly number[], dims: readonly number[] = [values.length]): Tensor {
  return { data: new Int32Array(values), dims };
}

export function floats(values: ArrayLike<number>, dims: readonly number[] = [values.length]): Tensor {
  return { data: new Float32Array(values), dims };
}

export function outputOf(outputs: Tensors, name: string): Tensor & { readonly data: Float32Array } {
  const { data, dims = [] } = outputs[name] ?? {};
  if (!(data instanceof Float32Array)) throw new ModelError('damaged', `The model gave no "${name}" output.`);
  return { data, dims };
}

/** The rows along the last axis of a model's output, as views. `count` leaves out those that are padding. */
export function outputRows(outputs: Tensors, name: string, count?: number): Float32Array[] {
  const { data, dims } = outputOf(outputs, name);
  const width = dims.at(-1) ?? 1;
  const rows: Float32Array[] = [];
  for (let row = 0; row < (count ?? data.length / width); row++)
    rows.push(data.subarray(row * width, (row + 1) * width));
  return rows;
}
