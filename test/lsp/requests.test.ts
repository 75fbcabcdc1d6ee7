import { strToU8, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { folderWith } from '../support/cli';
import { block, Editor, OWN_CLIENT, useEditor } from '../support/server';

const HARBOUR = readFileSync('examples/harbour.amr', 'utf8');

describe('long work in the server', () => {
  const session = useEditor();
  const convert = (file) => session.editor.connection.sendRequest('umr/convert', { uri: file.uri });

  it('answers keystrokes during a conversion, which can be cancelled', async () => {
    const file = await session.open(`${HARBOUR}\n`.repeat(2000));
    const started = new Promise((resolve) => (session.editor.onProgress = resolve));
    const converting = convert(file);
    const token = await started;
    file.at('(f / ferry').type('(');
    assert.equal((await file.errors()).length, 1);
    await session.editor.connection.sendNotification('window/workDoneProgress/cancel', { token });
    assert.equal(await converting, null);
  });

  it('lists the decisions to review, sentence by sentence', async () => {
    const note = (variable: string, percent: number) =>
      `# review: ${variable} / row-01 :aspect [activity ${percent}% | state 10%]\n`;
    const sentence = (n: number, percent: number) =>
      block(n, 'Row', `${note(`s${n}r`, percent)}(s${n}r / row-01 :aspect activity)`);
    const file = await session.open(sentence(1, 60) + sentence(2, 40), 'umr');
    const { items } = await session.editor.connection.sendRequest('umr/review', { uri: file.uri });
    assert.deepEqual(
      items.map(({ description }) => description),
      ['60%, or state', '40%, or state'],
    );
    file.range = items[1].range;
    assert.equal(await file.run('keepDecision'), sentence(1, 60) + block(2, 'Row', '(s2r / row-01 :aspect activity)'));
  });
});

describe('downloading the frames in the editor', () => {
  it('puts them to use in the files that are open', async () => {
    const frame = '<frameset><predicate><roleset id="sled.01" name="ride on snow"/></predicate></frameset>';
    const site = createServer((_, response) => response.end(zipSync({ 'frames/sled.xml': strToU8(frame) })));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    const env = { UMR_STORAGE: folderWith({}), UMR_FRAMES_URL: `http://127.0.0.1:${site.address().port}/frames.zip` };
    const editor = await Editor.start(OWN_CLIENT, { env });
    try {
      const file = await editor.open('(s / sl‸ed-02)');
      await editor.connection.sendRequest('umr/downloadFrames', {});
      await file.diagnostics((all) => all.some(({ code }) => code === 'unknown-roleset'));
      assert.match(await file.hover(), /`sled-01` ride on snow/);
    } finally {
      site.close();
      await editor.stop();
    }
  });
});
