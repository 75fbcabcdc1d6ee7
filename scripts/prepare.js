// Builds the package when npm installs it from a checkout or from git. It is plain JavaScript, as tsx may not be there yet.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import process from 'node:process';

const { npm_config_global: isGlobal, npm_config_location: location, npm_config_global_prefix: prefix } = process.env;

// To install from git, npm runs `npm install` in a temporary clone and passes --global on to it. That installs no build
// tools, and leaves a link to the clone where the package is about to be unpacked, so that both vanish together.
if ((isGlobal === 'true' || location === 'global') && process.cwd().includes(`${sep}git-clone`)) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'umr');
  const isInner = process.env._PACOTE_NO_PREPARE_ !== undefined;
  if (
    !isInner &&
    existsSync(installed) &&
    lstatSync(installed).isSymbolicLink() &&
    realpathSync(installed) === realpathSync('.')
  ) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

const run = (command) => execSync(`${command} --global=false --location=project`, { stdio: 'inherit' });
if (!existsSync('node_modules/tsx')) run('npm ci --ignore-scripts --include=dev --no-audit --no-fund');
run('npm run build');
