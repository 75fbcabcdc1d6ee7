import { resolve } from 'node:path';
import type { Document } from '../document/document';
import { tuneEngine } from '../host/engine';
import { UserError } from '../host/errors';
import { annotationFiles, readTextFile, sizeOf, STANDARD_INPUT } from '../host/files';
import { findProjectFile } from '../host/project';
import { projectFolderOf, savedFiles } from '../host/saved-files';
import { ProjectIndex } from '../project';

/** In bytes. Below this, memory is no concern, and saving it would cost time. */
const LARGE_PROJECT = 10_000_000;

/** The project of the file, the further paths, and last the document itself, whose habits count most. */
export async function learn(
  path: string,
  document: Document,
  further: readonly string[],
  language: string | undefined,
): Promise<ProjectIndex> {
  const own = resolve(path);
  // Standard input lies in no folder, though it is subject to a project file.
  const hasProject = path !== STANDARD_INPUT || findProjectFile(path);
  const saved = hasProject ? (await savedFiles(projectFolderOf(path))).filter((file) => file.path !== own) : [];
  const added = further.flatMap(umrFilesIn);
  const bytes = [...saved.map((file) => file.path), ...added].reduce((sum, file) => sum + sizeOf(file), 0);
  if (bytes > LARGE_PROJECT) tuneEngine('littleGarbage', 'youngTrees');

  const index = new ProjectIndex(language);
  await index.synchronise(saved);
  for (const file of added) await index.update(resolve(file), (await readTextFile(file)).text);
  if (document.dialect === 'umr') await index.update(own, document.blocks.map(({ text }) => text).join(''));
  return index;
}

function umrFilesIn(source: string): string[] {
  const files = annotationFiles(source).filter((file) => !/\.amr(?:\.txt)?$/i.test(file));
  if (!files.length) throw new UserError(`There is no UMR file to learn from in ${source}.`);
  return files;
}
