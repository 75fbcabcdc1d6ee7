// The Windows package, under Wine. WINDOWS_NODE names a node.exe, and `npm run package -- win32-x64` has to come first.
import { buildSync } from 'esbuild';
import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { folderWith, umr as umrHere } from './support/cli';

const withCrLf = (path: string) => readFileSync(path, 'utf8').replaceAll('\n', '\r\n');
const [AMR, UMR] = ['amr', 'umr'].map((dialect) => withCrLf(`examples/harbour.${dialect}`));
const OLD = UMR.replace(':aspect', ':Aspect');
const CORPUS = 'C:\\my work\\corpus';

describe('the Windows package', function () {
  this.timeout(900_000);
  const prefix = folderWith({}, 'umr-wine-');
  const env = {
    ...process.env,
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    UMR_STORAGE: 'C:\\storage',
  };
  const onDrive = (path: string) => join(prefix, 'drive_c', path);
  const read = (path: string) => readFileSync(onDrive(path), 'utf8');
  function write(path: string, content: string | Uint8Array) {
    mkdirSync(dirname(onDrive(path)), { recursive: true });
    writeFileSync(onDrive(path), content);
  }

  let runs = 0;

  /** Node under Wine cannot use a pipe of Linux, so a batch file redirects its streams. */
  function node(args: string, folder = CORPUS) {
    const program = `Z:${resolve(process.env.WINDOWS_NODE).replaceAll('/', '\\')}`;
    // Wine's desktop, which ONNX Runtime can start, keeps that run's files open.
    const [out, err] = [`out-${++runs}.txt`, `err-${runs}.txt`];
    write(
      'run.bat',
      `cd /d "${folder}"\r\n"${program}" ${args} > C:\\${out} 2> C:\\${err} < NUL\r\nexit %errorlevel%\r\n`,
    );
    const { status } = spawnSync('wine', ['cmd', '/c', 'C:\\run.bat'], { env, stdio: 'ignore', timeout: 600_000 });
    return { status, stdout: read(out), stderr: read(err) };
  }
  const umr = (args: string) => node(`C:\\extension\\dist\\cli.cjs ${args}`);

  before(() => {
    assert.ok(process.env.WINDOWS_NODE, 'Set WINDOWS_NODE to the path of node.exe.');
    assert.equal(spawnSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' }).status, 0);
    for (const [path, content] of Object.entries(unzipSync(readFileSync('build/umr-win32-x64.vsix'))))
      write(path, content);
  });
  beforeEach(() => {
    for (const [name, text] of Object.entries({ 'a.amr': AMR, 'a.umr': UMR, 'old.umr': OLD }))
      write(`my work/corpus/${name}`, text);
  });
  after(() => spawnSync('wineserver', ['--kill'], { env }));

  it('checks the files of a wildcard, of a folder and of another drive', () => {
    const files = (paths: string) =>
      JSON.parse(umr(`check --format json ${paths}`).stdout)
        .filter(({ code }) => code === 'old-spelling')
        .map(({ file }) => file);
    assert.deepEqual(files('*.UMR'), ['old.umr']);
    assert.deepEqual(files(`"C:\\my work\\*\\o?d.umr"`), [`${CORPUS}\\old.umr`]);
    assert.deepEqual(files(`"${CORPUS}"`), [`${CORPUS}\\old.umr`]);
    const elsewhere = `Z:${folderWith({ 'b.umr': OLD }, 'umr-').replaceAll('/', '\\')}`;
    assert.deepEqual(files(`${elsewhere}\\*.umr`), [`${elsewhere}\\b.umr`]);
  });

  it('fixes and formats in place, and keeps the line ends', () => {
    for (const command of ['fix', 'format']) assert.equal(umr(`${command} --write *.umr`).status, 0);
    assert.equal(read('my work/corpus/old.umr'), umrHere(['format', '-'], { input: UMR }).stdout);
  });

  it('converts with the models, and scores the result', () => {
    const { status, stderr } = umr('convert a.amr --out ..\\converted.umr');
    assert.equal(status, 0, stderr);
    assert.match(read('my work/converted.umr'), /:goal \(s1i \/ island[^]*:aspect/);
    assert.equal(JSON.parse(umr('score --format json a.umr a.umr').stdout).smatch.f1, 1);
  });

  it('fails with the cause, and status 2, on a file that is not there', () => {
    const { status, stderr } = umr('check D:\\none.umr');
    assert.deepEqual([status, /no such file/.test(stderr)], [2, true]);
  });

  it('serves an editor', () => {
    buildSync({
      entryPoints: ['test/windows/server.ts'],
      outfile: onDrive('editor.cjs'),
      bundle: true,
      platform: 'node',
    });
    const { stdout, stderr } = node(`C:\\editor.cjs "${CORPUS}"`, 'C:\\extension');
    assert.equal(stdout.trim(), 'passed', stderr);
  });
});
