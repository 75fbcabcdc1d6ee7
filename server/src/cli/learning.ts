import { resolve } from 'node:path';
import type { Document } from '../document/document';
import { UserError } from '../host/errors';
import { annotationFiles, readTextFile, STANDARD_INPUT } from '../host/files';
import { findProjectFile } from '../host/project';
import { projectFolderOf, savedFiles } from '../host/saved-files';
import { ProjectIndex } from '../project';

/** The project of the file, the further paths, and last the document itself, whose habits count most. */
export async function learn(
  path: string,
  document: Document,
  further: readonly string[],
  language: string | undefined,
): Promise<ProjectIndex> {
  const index = new ProjectIndex(language);
  const own = resolve(path);
  // Standard input lies in no folder, though it is subject to a project file.
  if (path !== STANDARD_INPUT || findProjectFile(path)) {
    await index.synchronise((await savedFiles(projectFolderOf(path))).filter((file) => file.path !== own));
  }
  for (const source of further) {
    const files = annotationFiles(source).filter((file) => !/\.amr(?:\.txt)?$/i.test(file));
    if (!files.length) throw new UserError(`There is no UMR file to learn from in ${source}.`);
    for (const file of files) await index.update(resolve(file), (await readTextFile(file)).text);
  }
  if (document.dialect === 'umr') await index.update(own, document.blocks.map(({ text }) => text).join(''));
  return index;
}
