import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ModelError } from '../../language/inference';

export type ModelStatus =
  | { readonly state: 'loading' | 'ready'; readonly model: string }
  | { readonly state: 'failed'; readonly model: string; readonly message: string };

export interface InferenceOptions {
  /** The folder that holds the models. */
  readonly folder: string;
  readonly onStatus?: (status: ModelStatus) => void;
}

/** Loads each file when it is first needed. A failure is remembered too, so that it is reported once. */
export class ModelFiles {
  private readonly files = new Map<string, Promise<unknown>>();

  constructor(private readonly options: InferenceOptions) {}

  metadata(model: string): Promise<unknown> {
    return this.load(`${model}.json`, readJson);
  }

  load<T>(file: string, read: (path: string) => Promise<T>): Promise<T> {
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

export async function readJson(path: string): Promise<unknown> {
  return JSON.parse(await readFile(path, 'utf8'));
}
