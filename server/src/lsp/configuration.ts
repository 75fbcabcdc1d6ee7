import { basename, dirname, resolve } from 'node:path';
import { DidChangeWatchedFilesNotification, type ClientCapabilities, type Connection } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import * as z from 'zod';
import { CHECKS } from '../checks/registry';
import type { Settings } from '../checks/settings';
import type { SkeletonSettings } from '../editor/advisor';
import { UserError } from '../host/errors';
import { nearestFile, readTextFile } from '../host/files';
import { PROJECT_FILE, SettingsLoader } from '../host/project';
import { Watcher } from '../host/watcher';
import { readUserPatterns, USER_PATTERNS_FILE } from '../predict/clause-links/patterns/user-patterns';
import { LineIndex } from '../text/lines';

/** The `umr.*` settings of package.json. One that is missing or of the wrong type has its default. */
const editorSettings = z.object({
  skeleton: z.object({ bare: z.boolean().catch(false) }).catch({ bare: false }),
  inlayHints: z
    .object({ splitRoles: z.boolean().catch(true), arguments: z.boolean().catch(true) })
    .catch({ splitRoles: true, arguments: true }),
  frames: z.object({ folder: z.string().catch('') }).catch({ folder: '' }),
});

/** What the configuration needs of the session that holds it. */
interface Client {
  readonly connection: Connection;
  readonly capabilities: ClientCapabilities;
  readonly folder: string | undefined;
}

export interface CheckSettings extends Settings {
  /** Why these are the defaults, and not the project's. */
  readonly fault?: UserError;
}

/** The editor's settings, and the project and pattern files that apply to each document. */
export class Configuration {
  settings = editorSettings.parse({});
  private watcher: Watcher | undefined;
  private loader = this.newLoader();
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly client: Client) {}

  /** Takes `{ umr: settings }`, as initialisation options and configuration changes both have it. */
  take(options: unknown): void {
    const settings = editorSettings.safeParse((options as { umr?: unknown } | null)?.umr).data;
    if (!settings || JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.reload();
  }

  watch(): void {
    const { connection, capabilities } = this.client;
    connection.onDidChangeConfiguration(({ settings }) => this.take(settings));
    connection.onDidChangeWatchedFiles(() => this.reload());
    if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    void connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: [{ globPattern: `**/${PROJECT_FILE}` }],
    });
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  reload(): void {
    this.loader = this.newLoader();
    for (const listener of this.listeners) listener();
  }

  async checkSettings(uri: string): Promise<CheckSettings> {
    const { loader } = this;
    const settings = await loader.settingsFor(pathOf(uri)).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      return { project: {}, fault: error };
    });
    return loader === this.loader ? settings : this.checkSettings(uri);
  }

  /** The pattern file is small, and is read afresh each time so that an edit to it applies at once. */
  async skeletonSettings(uri: string): Promise<SkeletonSettings> {
    const { bare } = this.settings.skeleton;
    const folder = pathOf(uri) ? dirname(pathOf(uri)!) : this.client.folder;
    const path = folder && nearestFile(folder, USER_PATTERNS_FILE);
    if (!path) return { bare, constructions: [] };
    const { text } = await readTextFile(path);
    const { problems, ...patterns } = readUserPatterns(text);
    if (!problems[0]) return { bare, ...patterns };
    const { line } = new LineIndex(text).positionAt(problems[0].start);
    throw new UserError(`${basename(path)}, line ${line + 1}: ${problems[0].message}`);
  }

  private newLoader(): SettingsLoader {
    const { folder } = this.settings.frames;
    const frames = folder ? resolve(this.client.folder ?? '', folder) : undefined;
    this.watcher?.stop();
    this.watcher = new Watcher(() => this.reload());
    return new SettingsLoader(
      CHECKS.map(({ code }) => code),
      { frames },
      this.watcher,
    );
  }
}

/** Undefined for a document that has not been saved. */
export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : undefined;
}
