import { dirname, join, resolve } from 'node:path';
import type { Frames } from '../schema/frames';
import type { Project } from '../schema/project-schema';
import { nearestFile, readTextFile, STANDARD_INPUT } from './files';
import { downloadedFrames, downloadedIndexPath, framesInFolder } from './frames';
import type { Watcher } from './watcher';

export const PROJECT_FILE = 'umr.json';

/** What the user has asked for outside the project file: on the command line, or in the editor's settings. */
export interface Preferences {
  /** It wins over the project file's. */
  readonly profile?: Project['profile'];
  /** A folder of English frame files, used in place of the downloaded ones. The project's own frames win over it. */
  readonly frames?: string | undefined;
}

export interface ProjectSettings {
  readonly project: Project;
  readonly frames: Frames | undefined;
}

/** The nearest project file in the folder of the path or above it. */
export function findProjectFile(path: string): string | undefined {
  return nearestFile(path === STANDARD_INPUT ? process.cwd() : dirname(resolve(path)), PROJECT_FILE);
}

/** Reads each project file and each folder of frames once. Make a new one when either has changed. */
export class SettingsLoader {
  private readonly projectFiles = new Map<string, string | undefined>();
  private readonly settings = new Map<string | undefined, Promise<ProjectSettings>>();

  /**
   * @param checkCodes The codes that a project file may give a severity.
   * @param watcher Is given each path that the settings depend on.
   */
  constructor(
    private readonly checkCodes: readonly string[],
    private readonly preferences: Preferences = {},
    private readonly watcher?: Watcher,
  ) {}

  /** Rejects with a `UserError` that names the file and the line. A document that is not on disk has no path. */
  async settingsFor(path: string | undefined): Promise<ProjectSettings> {
    for (let folder = path; this.watcher && folder !== undefined && folder !== dirname(folder);) {
      await this.watcher.add(join((folder = dirname(folder)), PROJECT_FILE));
    }
    const projectFile = path === undefined ? undefined : this.projectFileOf(path);
    if (!this.settings.has(projectFile)) this.settings.set(projectFile, this.load(projectFile));
    return this.settings.get(projectFile)!;
  }

  private projectFileOf(path: string): string | undefined {
    const folder = dirname(path);
    if (!this.projectFiles.has(folder)) this.projectFiles.set(folder, findProjectFile(path));
    return this.projectFiles.get(folder);
  }

  private async load(projectFile: string | undefined): Promise<ProjectSettings> {
    let project: Project = {};
    if (projectFile) {
      const { parseProject } = await import('./project-reader');
      project = parseProject(await readTextFile(projectFile), this.checkCodes);
    }
    const frames = await this.framesFor(project, projectFile);
    return { project: { ...project, profile: this.preferences.profile ?? project.profile }, frames };
  }

  private async framesFor({ frames, language = 'en' }: Project, projectFile = ''): Promise<Frames | undefined> {
    if (!frames && language !== 'en' && language !== 'eng') return undefined;
    const folder = frames
      ? resolve(dirname(projectFile), frames)
      : this.preferences.frames && resolve(this.preferences.frames);
    for (const path of folder ? [folder, join(folder, 'frames')] : [downloadedIndexPath()])
      await this.watcher?.add(path);
    return folder ? framesInFolder(folder) : downloadedFrames();
  }
}
