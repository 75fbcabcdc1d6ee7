import { Option } from 'commander';
import { dialectOf } from '../document/dialect';
import { Document } from '../document/document';
import { UserError } from '../host/errors';
import { annotationFiles, readTextFile, type TextFile } from '../host/files';

export const EXIT = { fine: 0, problems: 1, failed: 2 } as const;

/** The worst status raised wins. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(text);
}

/** Progress and messages go to standard error. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function fail(message: string): void {
  tell(`umr: ${message}`);
  raiseExitStatus(EXIT.failed);
}

export function formatOption(...formats: [string, ...string[]]): Option {
  return new Option('--format <format>', 'how to print the results').choices(formats).default(formats[0]);
}

/** The files that PATH arguments stand for, each once. */
export function filesOf(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    const found = annotationFiles(path);
    if (!found.length) fail(`There is no .amr or .umr file in ${path}.`);
    return found;
  });
  return [...new Set(files)];
}

export function documentOf({ path, text }: TextFile): Document {
  return new Document(text, dialectOf(path, text));
}

/** A file that cannot be read or written is reported, and the others are still done. */
export async function forEachDocument(
  paths: readonly string[],
  handle: (document: Document, file: TextFile) => Promise<void> | void,
): Promise<void> {
  for (const path of filesOf(paths)) {
    try {
      const file = await readTextFile(path);
      await handle(documentOf(file), file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      fail(error.message);
    }
  }
}
