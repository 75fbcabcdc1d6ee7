import { isAbsolute, join, relative } from 'node:path';
import type { OpenProject } from '../editor/advisor';
import { projectFolderOf, savedFiles, type ProjectFolder } from '../host/saved-files';
import { ProjectIndex } from '../project';
import { pathOf, type Configuration } from './configuration';

/** Other programs change files too, so the folder is looked at again when its index is used after so long. */
const FRESH_MILLISECONDS = 5000;

/** What the projects need of the session that holds them. */
interface Client {
  readonly folder: string | undefined;
  readonly configuration: Configuration;
}

/** One project's index, kept in step with its folder. */
class IndexedFolder {
  private running: Promise<void> = Promise.resolve();
  private waiting: Promise<void> | undefined;

  constructor(
    private readonly folder: ProjectFolder,
    readonly index: ProjectIndex,
  ) {}

  /** One pass at a time. All who ask during a pass share the next. */
  refresh(): Promise<void> {
    return (this.waiting ??= this.running =
      this.running
        .catch(() => undefined)
        .then(async () => {
          this.waiting = undefined;
          await this.index.synchronise(await savedFiles(this.folder));
        }));
  }
}

/** The index of each project that has an open file. They are read in the background. */
export class Projects {
  private readonly folders = new Map<string, IndexedFolder>();

  constructor(private readonly client: Client) {}

  of(uri: string): OpenProject {
    let known: ProjectIndex | undefined;
    let askedAt = -Infinity;
    const current = async (): Promise<ProjectIndex | undefined> => {
      askedAt = performance.now();
      const folder = await this.folderOf(uri);
      known = folder?.index;
      await folder?.refresh();
      return known;
    };
    return {
      current,
      soFar() {
        // A failure shows when the user next waits for the project.
        if (performance.now() - askedAt > FRESH_MILLISECONDS) current().catch(() => undefined);
        return known;
      },
    };
  }

  /** A file that has never been saved belongs to the workspace. */
  private async folderOf(uri: string): Promise<IndexedFolder | undefined> {
    const { folder: workspace, configuration } = this.client;
    const path = pathOf(uri) ?? (workspace && join(workspace, 'untitled'));
    if (!path) return undefined;
    const way = workspace && relative(workspace, path);
    const folder = projectFolderOf(path, way && !way.startsWith('..') && !isAbsolute(way) ? workspace : undefined);
    const { language } = (await configuration.checkSettings(uri)).project;
    const key = JSON.stringify([folder, language]);
    if (!this.folders.has(key)) this.folders.set(key, new IndexedFolder(folder, new ProjectIndex(language)));
    return this.folders.get(key);
  }
}
