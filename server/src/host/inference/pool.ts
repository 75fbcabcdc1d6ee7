import type { Inference, Tensors } from '../../language/inference';
import type { Request } from './messages';
import { ModelFiles } from './model-files';
import { ModelProcess, type ProcessOptions } from './model-process';

export interface PoolOptions extends ProcessOptions {
  readonly processes: number;
  /** How many sentences of a document each process is given at once. Other requests wait behind that many runs. */
  readonly depth: number;
}

/** Runs the models in other processes, so that this one can draft meanwhile. A short job starts only the first. */
export class InferencePool implements Inference {
  readonly capacity: number;
  private readonly files: ModelFiles;
  private readonly processes: readonly ModelProcess[];

  constructor(private readonly options: PoolOptions) {
    this.capacity = options.processes * options.depth;
    this.files = new ModelFiles(options);
    this.processes = Array.from({ length: options.processes }, () => new ModelProcess(options));
  }

  pieces(words: readonly string[]): Promise<number[][]> {
    return this.ask({ method: 'pieces', words }) as Promise<number[][]>;
  }

  run(model: string, inputs: Tensors): Promise<Tensors> {
    return this.ask({ method: 'run', model, inputs }) as Promise<Tensors>;
  }

  metadata(model: string): Promise<unknown> {
    return this.files.metadata(model);
  }

  private ask(request: Request): Promise<unknown> {
    return (this.processes.find(({ load }) => load < this.options.depth) ?? this.processes[0]!).send(request);
  }
}
