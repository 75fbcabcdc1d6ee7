import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type * as Runtime from 'onnxruntime-node';
import { ModelError, type Inference, type Tensor, type Tensors } from '../../language/inference';
import { createPieceSplitter, type PieceSplitter } from '../../language/pieces';
import { loadRuntime } from './runtime';

export type ModelStatus =
  | { readonly state: 'loading' | 'ready'; readonly model: string }
  | { readonly state: 'failed'; readonly model: string; readonly message: string };

export interface InferenceOptions {
  /** The folder that holds the models. */
  readonly folder: string;
  /** 1 unless given. */
  readonly threads?: number;
  readonly onStatus?: (status: ModelStatus) => void;
}

const REMEMBERED_WORDS = 20_000;

/** Runs the models on the calling thread, which each run blocks. A file is loaded when it is first needed. */
export class OnnxInference implements Inference {
  private readonly files = new Map<string, Promise<unknown>>();
  private readonly knownWords = new LRUCache<string, number[]>({ max: REMEMBERED_WORDS });

  constructor(private readonly options: InferenceOptions) {}

  async pieces(words: readonly string[]): Promise<number[][]> {
    const split = await this.load<PieceSplitter>('tokenizer.json', async (path) =>
      createPieceSplitter((await readJson(path)) as object),
    );
    return words.map((word) => {
      const pieces = this.knownWords.get(word) ?? split(word);
      this.knownWords.set(word, pieces);
      return pieces;
    });
  }

  metadata(model: string): Promise<unknown> {
    return this.load(`${model}.json`, readJson);
  }

  async run(model: string, inputs: Tensors): Promise<Tensors> {
    const session = await this.load(`${model}.onnx`, (path) => this.open(path));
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

  private async open(path: string): Promise<Runtime.InferenceSession> {
    const runtime = await loadRuntime();
    return runtime.InferenceSession.create(path, {
      intraOpNumThreads: this.options.threads ?? 1,
      interOpNumThreads: 1,
      // An arena would keep, for good, all the memory that the longest sentence ever needed.
      enableCpuMemArena: false,
      enableMemPattern: false,
      logSeverityLevel: 4,
    });
  }

  /** A failure is remembered too, so that it is reported once. */
  private load<T>(file: string, read: (path: string) => Promise<T>): Promise<T> {
    const loading = this.files.get(file) ?? this.loadAndReport(file, read);
    this.files.set(file, loading);
    return loading as Promise<T>;
  }

  private async loadAndReport<T>(model: string, read: (path: string) => Promise<T>): Promise<T> {
    const path = join(this.options.folder, model);
    this.options.onStatus?.({ state: 'loading', model });
    try {
      if (!existsSync(path))
        throw new ModelError('missing', `The model file ${path} is missing. Reinstall to restore it.`);
      const loaded = await read(path);
      this.options.onStatus?.({ state: 'ready', model });
      return loaded;
    } catch (cause) {
      const error =
        cause instanceof ModelError
          ? cause
          : new ModelError('damaged', `The model file ${path} is damaged. Reinstall to restore it. (${String(cause)})`);
      this.options.onStatus?.({ state: 'failed', model, message: error.message });
      throw error;
    }
  }
}

async function readJson(path: string): Promise<unknown> {
  return JSON.parse(await readFile(path, 'utf8'));
}
