import { strToU8, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { CLI, folderWith, umr } from '../support/cli';

const frameFile = (sense = '01') => `<?xml version="1.0"?>
<frameset><predicate lemma="sled_down">
  <roleset id="sled_down.${sense}" name="ride down &amp; away">
    <aliases><alias pos="v">sled_down</alias><alias pos="n">sledding</alias></aliases>
    <roles><role n="0" descr="rider"><rolelinks/></role><role n="m" descr="place"/></roles>
    <example name="a"><text>We sled down.</text></example>
  </roleset>
</predicate></frameset>`;
const GRAPH = '(s / sled-down-02 :ARG0 (k / kid))';

describe('a folder of frames', () => {
  it('is indexed once, and again when a file changes', () => {
    const cwd = folderWith({ 'lexicon/frames/sled.xml': frameFile(), 'a.amr': GRAPH });
    const options = { cwd, env: { UMR_STORAGE: join(cwd, 'storage') } };
    assert.match(umr(['check', '--frames', 'lexicon', 'a.amr'], options).stdout, /"sled-down" has sled-down-01/);
    assert.equal(
      umr(['frames', 'show', '--frames', 'lexicon', 'sledding'], options).stdout,
      'sled-down-01  ride down & away\n    :ARG0  rider\n',
    );
    writeFileSync(join(cwd, 'lexicon/frames/sled.xml'), frameFile('02'));
    assert.equal(umr(['check', '--frames', 'lexicon', 'a.amr'], options).stdout, '');
    assert.equal(readdirSync(join(cwd, 'storage')).length, 1);
  });

  it('is not used for a project in another language, unless the project names it', () => {
    const check = (project) => {
      const cwd = folderWith({ 'lexicon/sled.xml': frameFile(), 'a.amr': GRAPH, 'umr.json': JSON.stringify(project) });
      return umr(['check', '--frames', 'lexicon', 'a.amr'], { cwd, env: { UMR_STORAGE: join(cwd, 'storage') } }).stdout;
    };
    assert.equal(check({ language: 'la' }), '');
    assert.match(check({ language: 'la', frames: 'lexicon' }), /unknown-roleset/);
  });
});

describe('umr frames download', () => {
  const archive = zipSync({
    'propbank/frames/sled.xml': strToU8(frameFile()),
    'propbank/README.md': strToU8('Frames'),
  });
  const server = createServer(({ url }, response) => {
    if (url === '/missing.zip') response.statusCode = 404;
    response.end(url === '/frames.zip' ? archive : '<html>Please sign in</html>');
  });
  before((done) => void server.listen(0, '127.0.0.1', done));
  after(() => server.close());

  const download = (name, env) =>
    new Promise((resolve) => {
      const args = [CLI, 'frames', 'download', '--url', `http://127.0.0.1:${server.address().port}/${name}`];
      execFile(process.execPath, args, { env: { ...process.env, ...env } }, (error, _, stderr) =>
        resolve({ status: error?.code ?? 0, stderr }),
      );
    });

  it('makes the frames known to every later run, and keeps them if a later download fails', async () => {
    const env = { UMR_STORAGE: folderWith({}) };
    const check = () => umr(['check', '-'], { input: GRAPH, env }).stdout;
    assert.equal(check(), '');
    assert.match(umr(['frames', 'show', 'sledding'], { env }).stderr, /Run "umr frames download"/);
    assert.equal((await download('frames.zip', env)).status, 0);
    assert.match(check(), /unknown-roleset/);

    for (const [name, cause] of [
      ['missing.zip', /the server answered 404/],
      ['portal.zip', /invalid zip data/],
    ]) {
      const { status, stderr } = await download(name, env);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
    assert.match(check(), /unknown-roleset/);
  });
});
