import { LRUCache } from 'lru-cache';
import type * as Runtime from 'onnxruntime-node';
import { ModelError, type Inference, type Tensor, type Tensors } from '../../language/inference';
import { createPieceSplitter, type PieceSplitter } from '../../language/pieces';
import { ModelFiles, readJson, type InferenceOptions } from './model-files';
import { loadRuntime } from './runtime';

const REMEMBERED_WORDS = 20_000;

/** Runs the models on the calling thread, which each run blocks. */
export class OnnxInference implements Inference {
  readonly groupSize = 1;
  private readonly files: ModelFiles;
  private readonly knownWords = new LRUCache<string, number[]>({ max: REMEMBERED_WORDS });

  constructor(options: InferenceOptions) {
    this.files = new ModelFiles(options);
  }

  async load(models: readonly string[]): Promise<void> {
    await this.splitter();
    for (const model of models) await this.session(model);
  }

  async pieces(words: readonly string[]): Promise<number[][]> {
    const split = await this.splitter();
    return words.map((word) => {
      const pieces = this.knownWords.get(word) ?? split(word);
      this.knownWords.set(word, pieces);
      return pieces;
    });
  }

  metadata(model: string): Promise<unknown> {
    return this.files.metadata(model);
  }

  async run(model: string, inputs: Tensors): Promise<Tensors> {
    const session = await this.session(model);
    const runtime = await loadRuntime();
    const feeds = Object.entries(inputs)
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, { data, dims }]) => [name, new runtime.Tensor(data, dims)] as const);
    try {
      const outputs = await session.run(Object.fromEntries(feeds));
      return Object.fromEntries(
        Object.entries(outputs).map(([name, { data, dims }]) => [name, { data, dims } as Tensor]),
      );
    } catch (error) {
      throw new ModelError('runtime', `The model ${model}.onnx failed: ${String(error)}`);
    }
  }

  private splitter(): Promise<PieceSplitter> {
    return this.files.load('tokenizer.json', async (path) => createPieceSplitter((await readJson(path)) as object));
  }

  private session(model: string): Promise<Runtime.InferenceSession> {
    return this.files.load(`${model}.onnx`, open);
  }
}

async function open(path: string): Promise<Runtime.InferenceSession> {
  const runtime = await loadRuntime();
  return runtime.InferenceSession.create(path, {
    // A run is too little work to share out, so cores are used by running several processes.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // An arena would keep, for good, all the memory that the longest sentence ever needed.
    enableCpuMemArena: false,
    enableMemPattern: false,
    logSeverityLevel: 4,
  });
}
