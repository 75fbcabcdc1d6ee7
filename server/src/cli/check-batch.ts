import { UserError } from '../host/errors';
import { readTextFile } from '../host/files';
import type { Preferences, SettingsLoader } from '../host/project';
import { printFinding, type OutputFormat } from './check-output';
import { checkerFor } from './checked-document';

export interface CheckOptions extends Preferences {
  readonly format: OutputFormat;
  readonly statistics?: boolean;
  readonly threads?: number;
}

/** What the threads share. Each takes the next file by adding one to `taken`. */
export interface Batch {
  readonly files: readonly string[];
  readonly options: CheckOptions;
  readonly taken: Int32Array;
}

export interface FileResult {
  readonly position: number;
  readonly output: string;
  /** By severity and code, as in "error unknown-relation". */
  readonly counts: ReadonlyMap<string, number>;
  /** Why the file could not be checked. */
  readonly failure?: string;
}

export async function workThrough(
  batch: Batch,
  loader: SettingsLoader,
  deliver: (result: FileResult) => void,
): Promise<void> {
  for (let position; (position = Atomics.add(batch.taken, 0, 1)) < batch.files.length;) {
    deliver(await checkFile(batch, position, loader));
  }
}

async function checkFile({ files, options }: Batch, position: number, loader: SettingsLoader): Promise<FileResult> {
  const path = files[position]!;
  const counts = new Map<string, number>();
  try {
    const { document, checker } = checkerFor(await readTextFile(path), await loader.settingsFor(path));
    let output = '';
    for (const finding of checker.all()) {
      const kind = `${finding.severity} ${finding.code}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      if (!options.statistics) output += printFinding(options.format, path, document, finding);
    }
    return { position, output, counts };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { position, output: '', counts, failure: error.message };
  }
}
