import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { glossed } from '../import/support';
import { folderWith } from '../support/cli';
import { useEditor } from '../support/server';

const finished = (number: number, concept = 'kurun-00', status = '') =>
  glossed(
    number,
    'na-/1SG kuru/go | tapu/boat -mi/INS',
    '',
    `${status}(s${number}k / ${concept} :path (s${number}t / tapu) :actor (s${number}p / person) :aspect endeavor)`,
    `s${number}k: 1-1\ns${number}t: 2-2\ns${number}p: 0-0`,
  );
const next = (graph = '') => glossed(1, 'ti-/3PL kuru/go | waka/canoe -mi/INS', '', graph);

describe("a project's precedents, in the editor", () => {
  const server = useEditor();

  async function openIn(files: Record<string, string>, text: string) {
    const folder = folderWith({ 'umr.json': '{}', ...files });
    const file = await server.open(text, 'umr', URI.file(join(folder, 'new.umr')).toString());
    const ask = (method: string, params = {}) =>
      server.editor.connection.sendRequest(`umr/${method}`, { uri: file.uri, ...params });
    // Hover and completion do not wait for the project to be read, but this does.
    return { file, folder, ask, lexicon: await ask('lexicon') };
  }

  it("show a word's morphemes, and link to where its stem was annotated", async () => {
    const { file } = await openIn({ 'old (1).umr': finished(1) + finished(2) }, next());
    const hover = await file.at('tikuru').hover();
    assert.match(hover, /`ti-` “3PL” `kuru` “go”/);
    assert.match(
      hover,
      /`kurun-00` 2 times for its stem: \[old \\\(1\\\)\.umr:\d+\]\(file:\S+\/old%20%281%29\.umr#L\d+\), \[[^\]]+:9\]\(\S+#L9\)/,
    );
  });

  it('rank concepts: the precedent, and for a new word its stem', async () => {
    const { file } = await openIn({ 'old.umr': finished(1) }, next('(‸'));
    const labels = (await file.completions()).map(({ label }) => label);
    assert.deepEqual(labels.slice(0, 4), ['kurun-00', 'kuru', 'tikuru', 'waka']);
  });

  it("rank roles: the concept's own, and no numbered argument where the project has none", async () => {
    const rolesOf = async (concept: string) => {
      const { file } = await openIn({ 'old.umr': finished(1) }, next(`(s1k / ${concept} :‸)`));
      return (await file.completions()).map(({ label }) => label).slice(0, 3);
    };
    assert.deepEqual(await rolesOf('kurun-00'), [':path', ':actor', ':aspect']);
    assert.deepEqual(await rolesOf('sumi-00'), [':path', ':actor', ':aspect']);
  });

  it('make the next draft follow what was last saved', async () => {
    const { file, folder } = await openIn({ 'old.umr': finished(1) }, next());
    const draft = async () => {
      const copy = await server.open(next(), 'umr', URI.file(join(folder, `${++drafts}.umr`)).toString());
      return copy.run('draftDocument');
    };
    let drafts = 0;
    assert.match(await file.run('draftDocument'), /\/ kurun-00/);
    writeFileSync(join(folder, 'old.umr'), finished(1, 'kurumi-02'));
    assert.match(await draft(), /\/ kurumi-02/);
    rmSync(join(folder, 'old.umr'));
    assert.match(await draft(), /\/ kuru-00/);
  });

  it('are listed in the lexicon, without drafts, which a rename reaches all the same', async () => {
    const files = { 'a.umr': finished(1) + finished(2), 'sub/b.umr': finished(1, 'kurun-00', '# status: drafted\n') };
    const { lexicon, ask, folder, file } = await openIn(files, next('(s1k / kurun-00)'));
    assert.deepEqual(
      lexicon.map(({ concept }) => concept),
      ['kurun-00', 'person', 'tapu'],
    );
    assert.deepEqual(lexicon[0], {
      concept: 'kurun-00',
      count: 2,
      forms: [['nakuru', 2]],
      glosses: [['go', 2]],
      roles: [
        [':path', 2],
        [':actor', 2],
      ],
    });
    const places = await ask('conceptPlaces', { concept: 'kurun-00' });
    assert.deepEqual(
      places.map(({ uri }) => uri.split('/').at(-1)),
      ['a.umr', 'a.umr', 'b.umr', 'new.umr'],
    );
    const { start, end } = places[2].range;
    assert.equal(
      readFileSync(join(folder, 'sub/b.umr'), 'utf8').split('\n')[start.line].slice(start.character, end.character),
      'kurun-00',
    );
    assert.equal(file.textOf(places[3]), 'kurun-00');
  });
});
