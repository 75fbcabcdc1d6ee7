import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { UserError } from './errors';
import { readTextFile } from './files';
import { findProjectFile } from './project';

/** Where a project's files are. */
export interface ProjectFolder {
  readonly path: string;
  readonly hasSubfolders: boolean;
}

export interface SavedFile {
  readonly path: string;
  /** It changes whenever the file does. */
  readonly stamp: string;
  /** Undefined if the file has gone, or is not text. */
  read(): Promise<string | undefined>;
}

/** That of the nearest project file, else the workspace folder that holds the file, else the file's own. */
export function projectFolderOf(file: string, workspace?: string): ProjectFolder {
  const projectFile = findProjectFile(file);
  if (projectFile) return { path: dirname(projectFile), hasSubfolders: true };
  return workspace ? { path: workspace, hasSubfolders: true } : { path: dirname(resolve(file)), hasSubfolders: false };
}

/** The UMR files, in order of name. */
export async function savedFiles({ path, hasSubfolders }: ProjectFolder): Promise<SavedFile[]> {
  const pattern = `${hasSubfolders ? '**/' : ''}*.{umr,umr.txt}`;
  const paths = await glob(pattern, { cwd: path, ignore: '**/node_modules', caseSensitiveMatch: false });
  const found = await Promise.all(
    paths.sort().map(async (name) => ({
      file: resolve(path, name),
      stats: await stat(resolve(path, name)).catch(() => undefined),
    })),
  );
  return found.flatMap(({ file, stats }) =>
    stats ? [{ path: file, stamp: `${stats.mtimeMs} ${stats.size}`, read: () => textOf(file) }] : [],
  );
}

async function textOf(path: string): Promise<string | undefined> {
  try {
    return (await readTextFile(path)).text;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
