import { accessSync, constants, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fileError, UserError } from './errors';

/** Several times the largest AMR release joined into one file. */
const MAX_FILE_BYTES = 200_000_000;
export const STANDARD_INPUT = '-';

const BYTE_ORDER_MARK = '\ufeff';
const ANNOTATION_FILE = /\.[au]mr(\.txt)?$/i;
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export interface TextFile {
  readonly path: string;
  /** Without the byte-order mark, which is put back on writing. */
  readonly text: string;
  readonly hasByteOrderMark?: boolean;
}

export async function readTextFile(path: string): Promise<TextFile> {
  try {
    if (path !== STANDARD_INPUT && statSync(path).size > MAX_FILE_BYTES) {
      throw new Error(`it is over the limit of ${MAX_FILE_BYTES / 1e6} MB. Split it into smaller files`);
    }
    const text = decoder.decode(path === STANDARD_INPUT ? await buffer(process.stdin) : readFileSync(path));
    if (text.includes('\0')) throw new Error('it is not UTF-8 text. Save it as plain text with the encoding UTF-8');
    const hasByteOrderMark = text.startsWith(BYTE_ORDER_MARK);
    return { path, text: hasByteOrderMark ? text.slice(1) : text, hasByteOrderMark };
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The file is replaced in one step, so a failure or an interrupt leaves the old one whole. */
export async function writeTextFile({ path, text, hasByteOrderMark }: TextFile): Promise<void> {
  if (path === STANDARD_INPUT) throw new UserError('Standard input cannot be written back. Leave out --write.');
  const { writeFile } = await import('atomically');
  try {
    // Renaming would replace a read-only file without complaint.
    if (existsSync(path)) accessSync(path, constants.W_OK);
    // As a stream, because the library takes a short write of a string, as on a full disk, for a whole one.
    await writeFile(path, Readable.from(hasByteOrderMark ? BYTE_ORDER_MARK + text : text));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

export function exists(path: string): boolean {
  return existsSync(path);
}

/** The file of that name in the folder, or else in the nearest folder above it that has one. */
export function nearestFile(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return join(folder, name);
  return folder === dirname(folder) ? undefined : nearestFile(dirname(folder), name);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function sizeOf(path: string): number {
  return existsSync(path) ? statSync(path).size : 0;
}

/** A folder stands for the annotation files under it, in order of name; any other path stands for itself. */
export function annotationFiles(path: string): string[] {
  // A link can lead to a folder that has been listed already, even to one above it.
  const listed = new Set<string>();
  const filesIn = (folder: string): string[] => {
    try {
      const real = realpathSync.native(folder);
      if (listed.has(real)) return [];
      listed.add(real);
      return readdirSync(folder, { withFileTypes: true })
        .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((entry) => {
          const inner = join(folder, entry.name);
          if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(inner))) return filesIn(inner);
          return ANNOTATION_FILE.test(entry.name) ? [inner] : [];
        });
    } catch {
      // Reading the folder as a file then reports the cause, and the other folders are still done.
      return [folder];
    }
  };
  return isFolder(path) ? filesIn(path) : [path];
}
