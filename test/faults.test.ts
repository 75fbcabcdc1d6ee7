import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync, watch } from 'node:fs';
import { join } from 'node:path';
import { CLI, folderWith, umr } from './support/cli';

const AMR = readFileSync('examples/harbour.amr', 'utf8');
const UMR = readFileSync('examples/harbour.umr', 'utf8');
const UNTIDY = '(b / boat :mod (r / red))\n';
const onPosix = process.platform === 'win32' ? it.skip : it;

function failsWith({ status, stderr }, cause: RegExp) {
  assert.match(stderr, cause);
  assert.doesNotMatch(stderr, /^\s+at /m);
  assert.equal(status, 2);
}

describe('faults', () => {
  it('reports each file that is not UTF-8 text, leaves it alone, and does the rest', () => {
    const files = {
      'latin.amr': Buffer.from('(c / café :mod (r / red))\n', 'latin1'),
      'wide.amr': Buffer.from(UNTIDY, 'utf16le'),
      'binary.amr': Buffer.from([0x50, 0x4b, 3, 4, 0, 0xff]),
    };
    const cwd = folderWith({ ...files, 'z.amr': UNTIDY });
    const result = umr(['format', '--write', '.', 'gone.amr'], { cwd });
    failsWith(
      result,
      /binary\.amr: it is not UTF-8[^]*latin\.amr: it is not UTF-8[^]*wide\.amr: it is not UTF-8[^]*gone\.amr: there is no such/,
    );
    for (const [name, bytes] of Object.entries(files)) assert.deepEqual(readFileSync(join(cwd, name)), bytes);
    assert.notEqual(readFileSync(join(cwd, 'z.amr'), 'utf8'), UNTIDY);
  });

  it('refuses a file over the size limit without reading it', () => {
    const cwd = folderWith({ 'huge.amr': '' });
    truncateSync(join(cwd, 'huge.amr'), 201e6);
    failsWith(umr(['check', 'huge.amr'], { cwd }), /over the limit of 200 MB/);
  });

  it('refuses a graph past the nesting limit, and checks the next', () => {
    const input = `${'(a / a :mod '.repeat(5000)}\n\n(b / boat`;
    const codes = JSON.parse(umr(['check', '--format', 'json', '-'], { input }).stdout).map(({ code }) => code);
    assert.deepEqual(codes, ['nesting-limit', 'missing-closing-bracket']);
  });

  it('names a damaged model', () => {
    const models = Object.fromEntries(
      readdirSync('models')
        .filter((name) => name.endsWith('.json'))
        .map((name) => [name, readFileSync(join('models', name))]),
    );
    const env = { UMR_MODELS: folderWith({ ...models, 'parser.onnx': 'not a model' }) };
    failsWith(
      umr(['skeleton', '-'], { input: 'The gulls slept.', env }),
      /parser\.onnx.*damaged|damaged.*parser\.onnx/,
    );
  });

  it('stops quietly when the pipe is closed', async () => {
    const cwd = folderWith({ 'a.amr': AMR.repeat(1000) });
    const child = spawn(process.execPath, [CLI, 'format', 'a.amr'], { cwd });
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    child.stdout.once('data', () => child.stdout.destroy());
    assert.deepEqual([(await once(child, 'close'))[0], stderr], [0, '']);
  });

  onPosix('keeps the old file when the new one cannot be written whole', () => {
    const cwd = folderWith({ 'a.amr': UNTIDY.repeat(2000) });
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, CLI, 'format', '--write', 'a.amr'];
    assert.notEqual(spawnSync('sh', limited, { cwd }).status, 0);
    assert.deepEqual([readdirSync(cwd), readFileSync(join(cwd, 'a.amr'), 'utf8')], [['a.amr'], UNTIDY.repeat(2000)]);
  });

  (existsSync('/dev/full') ? it : it.skip)('says that the disk is full when results cannot be written', () => {
    const args = ['-c', '"$@" > /dev/full', 'sh', process.execPath, CLI, 'format', 'examples/harbour.amr'];
    failsWith(spawnSync('sh', args, { encoding: 'utf8' }), /the disk is full/);
  });

  onPosix('leaves every file whole, old or new, when it is interrupted', async () => {
    const old = UNTIDY.repeat(300);
    const cwd = folderWith(Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`${at}.amr`, old])));
    const formatted = umr(['format', '0.amr'], { cwd }).stdout;
    const child = spawn(process.execPath, [CLI, 'format', '--write', '.'], { cwd });
    const watcher = watch(cwd, (_event, name) => name.startsWith('10.amr') && child.kill('SIGINT'));
    await once(child, 'close');
    watcher.close();
    assert.equal(readdirSync(cwd).length, 200);
    assert.deepEqual(
      new Set(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'))),
      new Set([old, formatted]),
    );
  });

  onPosix('writes through a link, and keeps the permissions', () => {
    const cwd = folderWith({ 'real.amr': UNTIDY });
    spawnSync('chmod', ['640', 'real.amr'], { cwd });
    symlinkSync('real.amr', join(cwd, 'link.amr'));
    umr(['format', '--write', 'link.amr'], { cwd });
    assert.notEqual(readFileSync(join(cwd, 'real.amr'), 'utf8'), UNTIDY);
    assert.equal(statSync(join(cwd, 'real.amr')).mode & 0o777, 0o640);
  });
});

describe('files as people save them', () => {
  const accented = (text: string) => text.replaceAll('Nora', 'Zoë').replaceAll('island', 'café');
  const variants = {
    CRLF: (text: string) => text.replaceAll('\n', '\r\n'),
    'a byte-order mark': (text: string) => `\ufeff${text}`,
    tabs: (text: string) => text.replaceAll('    ', '\t'),
    'decomposed accents': (text: string) => text.normalize('NFD'),
    'no final new line': (text: string) => text.trimEnd(),
    'a title on top': (text: string) => `Harbour stories, second draft\n\n${text}`,
  };
  const results = (save: (text: string) => string) => {
    const clean = { 'clean.amr': accented(AMR), 'clean.umr': accented(UMR) };
    const cwd = folderWith({
      ...clean,
      'é a.amr': save(accented(AMR)),
      'é a.umr': save(accented(UMR).replace(':goal', ':gaol')),
    });
    const json = (...args: string[]) => JSON.parse(umr([...args, '--format', 'json'], { cwd }).stdout);
    return {
      errors: json('check', 'é a.amr', 'é a.umr').flatMap(({ severity, message }) =>
        severity === 'error' ? [message] : [],
      ),
      roles: json('roles', 'é a.amr').map(({ sentence, candidates, reason }) => [sentence, candidates, reason]),
      score: json('score', 'é a.umr', 'clean.umr').smatch,
      graphs: umr(['score', '--format', 'json', '-', 'clean.amr'], { cwd, input: save(accented(AMR)) }).stdout,
    };
  };
  let expected;
  before(() => (expected = results((text) => text)));

  for (const [name, save] of Object.entries(variants)) {
    it(`gives the same results with ${name}`, () => {
      assert.equal(expected.errors.length, 1);
      assert.deepEqual(results(save), expected);
    });
  }
});
