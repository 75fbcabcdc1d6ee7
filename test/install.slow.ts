import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith } from './support/cli';

describe('the umr command, installed outside the checkout', function () {
  this.timeout(900_000);

  function convertsAFile(source: string, scope: 'global' | 'local') {
    const cwd = folderWith({ 'package.json': '{}', 'a.amr': readFileSync('examples/harbour.amr') });
    const prefix = folderWith({});
    const where = scope === 'global' ? `--global --prefix "${prefix}"` : '';
    const umr =
      scope === 'global' ? `"${join(prefix, process.platform === 'win32' ? '' : 'bin', 'umr')}"` : 'npx --no umr';
    execSync(`npm install ${where} --no-audit --no-fund "${source}"`, { cwd, stdio: 'pipe' });
    execSync(`${umr} convert a.amr --out a.umr`, { cwd, stdio: 'pipe' });
    assert.match(readFileSync(join(cwd, 'a.umr'), 'utf8'), /:goal \(s1i \/ island[^]*:aspect/);
    const [proposal] = JSON.parse(execSync(`${umr} roles --format json a.amr`, { cwd, encoding: 'utf8' }));
    assert.equal(proposal.basis, 'model');
  }

  it('works from the tarball of npm pack', () => {
    const folder = folderWith({});
    const name = execSync(`npm pack --silent --pack-destination "${folder}"`, { encoding: 'utf8' })
      .trim()
      .split('\n')
      .at(-1);
    convertsAFile(join(folder, name), 'global');
  });

  for (const scope of ['global', 'local'] as const) {
    it(`works from a git URL, as a ${scope} package`, () => convertsAFile(`git+${pathToFileURL(resolve('.'))}`, scope));
  }
});
