import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadingFault } from '../server/src/host/inference/runtime';
import { CLI, folderWith } from './support/cli';
import { Editor, OWN_CLIENT } from './support/server';

const AMR = readFileSync('examples/harbour.amr', 'utf8');

describe('ONNX Runtime', () => {
  // On macOS such a call aborts the process. This makes it show on any system.
  const preload = `const { dlopen, exit } = process;
    process.dlopen = (...args) => { process.exit = () => exit.call(process, 134); return dlopen.apply(process, args); };`;
  const env = {
    NODE_OPTIONS: `--require "${join(folderWith({ 'mac.cjs': preload }, 'umr-'), 'mac.cjs').replaceAll('\\', '/')}"`,
  };

  it('is not loaded in the process of the server, which has to call process.exit', async () => {
    const editor = await Editor.start(OWN_CLIENT, { env });
    const file = await editor.open(AMR);
    assert.match(await file.at(':destination').hover(), /by the model/);
    const closed = once(editor.process, 'close');
    await editor.stop();
    assert.deepEqual(await closed, [0, null]);
  });

  it('sees no process.exit when the pipe is closed', async () => {
    const cwd = folderWith({ 'a.amr': AMR });
    const child = spawn(process.execPath, [CLI, 'roles', 'a.amr'], { cwd, env: { ...process.env, ...env } });
    child.stdout.destroy();
    assert.deepEqual(await once(child, 'close'), [0, null]);
  });

  it('names what the system lacks when it cannot start', () => {
    assert.match(
      loadingFault('win32', '10.0.19045', 'The specified module could not be found.'),
      /Visual C\+\+ Redistributable/,
    );
    assert.match(loadingFault('darwin', '22.4.0', 'Symbol not found'), /macOS 13\.4 or later/);
    assert.doesNotMatch(loadingFault('darwin', '22.5.0', 'Out of memory'), /macOS/);
    assert.match(loadingFault('win32', '10.0.19045', "Cannot find module '../bin'"), /package for that platform/);
  });
});
