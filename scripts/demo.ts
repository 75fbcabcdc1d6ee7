// The last step of `npm start`: shows the models at work, and says what to do next.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { THIS_TARGET } from './runtime';

for (const args of [
  ['roles', 'examples/harbour.amr'],
  ['skeleton', 'examples/sentences.txt'],
]) {
  console.log(`\n$ umr ${args.join(' ')}`);
  execFileSync(process.execPath, ['dist/cli.cjs', ...args], { stdio: 'inherit' });
}
const vsix = join('build', `umr-${THIS_TARGET}.vsix`);
console.log(`
To install the extension, choose "Install from VSIX..." in VS Code's Extensions view and pick ${vsix}, or run:
  code --install-extension ${vsix}
To put the umr command on your path, run:
  npm link`);
