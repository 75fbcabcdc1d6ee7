import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { folderWith } from '../support/cli';

const SETTINGS = {
  'files.hotExit': 'off',
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  // An editor that is still opening takes the focus, which would close a picker.
  'workbench.quickOpen.closeOnFocusLost': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'extensions.ignoreRecommendations': true,
};

const KEYS = [{ key: 'ctrl+alt+s', command: 'workbench.action.files.saveFiles' }];

/** Starts the code-server that CODE_SERVER names, with a fresh profile, and a headless Chromium to show it. */
export async function startCodeServer({ vsix = '', settings = {} } = {}) {
  const program = process.env.CODE_SERVER;
  if (!program) throw new Error('Set CODE_SERVER to the path of code-server.');
  // code-server cuts the path of its profile at a space.
  const home = folderWith({}, 'umr-editor-');
  mkdirSync(join(home, 'data', 'User'), { recursive: true });
  writeFileSync(join(home, 'data', 'User', 'settings.json'), JSON.stringify({ ...SETTINGS, ...settings }));
  writeFileSync(join(home, 'data', 'User', 'keybindings.json'), JSON.stringify(KEYS));
  const profile = [
    '--user-data-dir',
    join(home, 'data'),
    '--extensions-dir',
    join(home, 'extensions'),
    '--config',
    join(home, 'config.yaml'),
  ];
  // code-server brings its own, newer Node.
  const env = { ...process.env, PATH: dirname(program) + delimiter + process.env.PATH, EXTENSIONS_GALLERY: '{}' };
  if (vsix) execFileSync(program, [...profile, '--install-extension', vsix], { env, stdio: 'pipe' });

  const quiet = ['--auth', 'none', '--disable-workspace-trust', '--disable-telemetry', '--disable-update-check'];
  const server = spawn(program, [...profile, ...quiet, '--bind-addr', '127.0.0.1:0'], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  // Extension hosts outlive the browser, so the whole process group has to go.
  const kill = () => server.exitCode === null && !server.killed && process.kill(-server.pid, 'SIGKILL');
  process.once('exit', kill);
  let address;
  while (!address) address = /http:\/\/(127\.0\.0\.1:\d+)/.exec(String(await once(server.stdout, 'data')))?.[1];
  server.stdout.resume();

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  return {
    address,
    page,
    async stop() {
      await browser.close();
      process.off('exit', kill);
      kill();
    },
  };
}
