// Packages the built extension for this machine, for the targets that are named, or for `all`.
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { cpSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { copyRuntime, TARGETS, THIS_TARGET } from './runtime';

const MOST_MEGABYTES = 100;

const named = process.argv.slice(2);
const files = await listFiles({ packageManager: PackageManager.None });
for (const target of named.includes('all') ? TARGETS : named.length ? named : [THIS_TARGET]) {
  const stage = join('build', target);
  const packagePath = resolve('build', `umr-${target}.vsix`);
  rmSync(stage, { recursive: true, force: true });
  for (const file of [...files, '.vscodeignore']) if (!file.startsWith('bin/')) cpSync(file, join(stage, file));
  copyRuntime(target, stage);
  await createVSIX({
    cwd: stage,
    packagePath,
    target,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  rmSync(stage, { recursive: true });
  const megabytes = statSync(packagePath).size / 1e6;
  if (megabytes > MOST_MEGABYTES)
    throw new Error(`${packagePath} has ${megabytes.toFixed(0)} MB, which is over ${MOST_MEGABYTES}.`);
}
