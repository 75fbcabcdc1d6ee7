import type { Inference, Tensors } from '../../language/inference';
import type { Request } from './messages';
import { ModelFiles } from './model-files';
import { ModelProcess, type ProcessOptions } from './model-process';

export interface PoolOptions extends ProcessOptions {
  readonly processes: number;
  /** As in `Inference`. A request may have to wait for two such groups. */
  readonly groupSize: number;
}

/** With fewer runs to wait for, another process is not worth starting. */
const BUSY = 8;

/** Runs the models in other processes, so that this one can draft meanwhile. A short job starts only the first. */
export class InferencePool implements Inference {
  readonly groupSize: number;
  private readonly files: ModelFiles;
  private readonly processes: readonly ModelProcess[];

  constructor(options: PoolOptions) {
    this.groupSize = options.groupSize;
    this.files = new ModelFiles(options);
    this.processes = Array.from({ length: options.processes }, () => new ModelProcess(options));
  }

  /**
   * Has the models loaded while the caller gets ready, even if that blocks this thread, which a first analysis would
   * need between its requests. A fault shows when they are used.
   */
  preload(...models: string[]): this {
    this.ask({ method: 'load', models }).catch(() => undefined);
    return this;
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
    const least = Math.max(BUSY, Math.min(...this.processes.map(({ load }) => load)));
    return this.processes.find(({ load }) => load <= least)!.send(request);
  }
}
