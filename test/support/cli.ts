import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.cjs');

// The frames that a developer has downloaded must not change the results.
process.env.UMR_STORAGE = join(tmpdir(), 'umr-no-storage');

/** Runs the built `umr` command. */
export function umr(args: string[], options: { input?: string | Buffer; cwd?: string; env?: object } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    ...options,
    env: { ...process.env, ...options.env },
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  return { status, stdout, stderr };
}

const folders: string[] = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder with the given files. Its name has a space and an accent, as users' folders do. */
export function folderWith(files: Record<string, string | Buffer>, prefix = 'umr tést ') {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
