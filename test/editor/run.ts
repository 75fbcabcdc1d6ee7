// The editor suite. It runs in a downloaded VS Code, or, if CODE_SERVER is set, in code-server and Chromium.
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { folderWith } from '../support/cli';
import { startCodeServer } from './code-server';

const extensionDevelopmentPath = resolve('.');
const extensionTestsPath = resolve('.cache/editor-suite.cjs');
const workspace = folderWith({});
cpSync('examples', workspace, { recursive: true });
await build({
  entryPoints: ['test/editor/host/index.ts'],
  outfile: extensionTestsPath,
  bundle: true,
  platform: 'node',
  packages: 'external',
});

const log = resolve('.cache/editor-suite.log');
const printLog = () => console.log(readFileSync(log, 'utf8'));
writeFileSync(log, '');

if (process.env.CODE_SERVER) {
  await runInCodeServer().finally(printLog);
  // Only a browser can be driven by keys and clicks, so these have no counterpart on the desktop.
  execFileSync(
    'npx',
    ['mocha', '--bail', '--reporter', 'spec', '--timeout', '600000', 'test/editor/workbench/*.ui.ts'],
    {
      stdio: 'inherit',
    },
  );
} else {
  const launchArgs = [workspace, '--disable-workspace-trust'];
  await runTests({ extensionDevelopmentPath, extensionTestsPath, launchArgs }).finally(printLog);
}

async function runInCodeServer() {
  const { address, page, stop } = await startCodeServer();
  const remote = (path: string) => `vscode-remote://${address}${path}`;
  const payload = JSON.stringify(
    Object.entries({ extensionDevelopmentPath, extensionTestsPath }).map(([key, path]) => [key, remote(path)]),
  );
  const status = new Promise((done, fail) => {
    void page.exposeFunction('codeAutomationExit', done);
    setTimeout(() => fail(new Error('The editor suite did not finish.')), 600_000).unref();
  });
  await page.exposeFunction('codeAutomationLog', () => {});
  await page.goto(`http://${address}/?folder=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(payload)}`);
  const failed = await status.finally(stop);
  if (failed) throw new Error('The editor suite failed.');
}
