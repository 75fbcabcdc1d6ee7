import { Option } from 'commander';
import { documentOf, type Document } from '../document/document';
import { UserError } from '../host/errors';
import { annotationFiles, readTextFile, type TextFile } from '../host/files';
import { expandWildcards } from '../host/wildcards';
import { fail } from './console';

export function formatOption(...formats: [string, ...string[]]): Option {
  return new Option('--format <format>', 'how to print the results').choices(formats).default(formats[0]);
}

/** The files that PATH arguments stand for, each once. */
export function filesOf(paths: readonly string[]): string[] {
  const files = paths.flatMap(expandWildcards).flatMap((path) => {
    const found = annotationFiles(path);
    if (!found.length) fail(`There is no .amr or .umr file in ${path}.`);
    return found;
  });
  return [...new Set(files)];
}

export function forEachDocument(
  paths: readonly string[],
  handle: (document: Document, file: TextFile) => Promise<void> | void,
): Promise<void> {
  return forEachFile(paths, (file) => handle(documentOf(file), file));
}

/** A file that cannot be read or written is reported, and the others are still done. */
export async function forEachFile(
  paths: readonly string[],
  handle: (file: TextFile) => Promise<void> | void,
): Promise<void> {
  for (const path of filesOf(paths)) {
    try {
      await handle(await readTextFile(path));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      fail(error.message);
    }
  }
}
