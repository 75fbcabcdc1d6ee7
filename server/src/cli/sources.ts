import { CHECKS } from '../checks/registry';
import { readTextFile } from '../host/files';
import { SettingsLoader } from '../host/project';
import { newDocuments, type ImportOptions, type NewDocument } from '../import';

/** The UMR documents that a text, a treebank or an interlinear export gives, in the language of its project. */
export async function importFile(path: string, options: Omit<ImportOptions, 'language'> = {}): Promise<NewDocument[]> {
  const { project } = await new SettingsLoader(CHECKS.map(({ code }) => code)).settingsFor(path);
  return newDocuments((await readTextFile(path)).text, { ...options, language: project.language });
}
