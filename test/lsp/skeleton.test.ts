import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../support/cli';
import { block, Editor, OWN_CLIENT, useEditor } from '../support/server';

const IF = 'If the wind drops , we will row .';

describe('skeletons in the editor', () => {
  const session = useEditor();
  const { open } = session;

  it('is a quick fix on a sentence that has no graph', async () => {
    const file = await open(`# ::snt ‸${IF}\n\n(b / boat)\n`.replace('(b', '# ::snt Boat\n(b'));
    assert.match(
      await file.choose(/Suggest a skeleton/),
      /^# ::snt If.*\n\(r \/ row-01[^]*:condition \(d \/ drop-01[^]*\)\n\n# ::snt Boat/,
    );
    assert.ok(!(await file.actions()).some(({ title }) => /skeleton/.test(title)));
  });

  it('fits a UMR sentence: its number, its words and its line ends', async () => {
    const file = await open(block(7, `‸${IF}`).replaceAll('\n', '\r\n'), 'umr');
    const text = await file.run('suggestSkeleton');
    assert.match(text, /graph:\r\n\(s7r \/ row-01/);
    assert.match(text, /# alignment:\r\ns7r: 8-8\r\n/);
    assert.doesNotMatch(text, /[^\r]\n/);
    assert.deepEqual(await file.errors(), []);
  });

  it('drafts just the selected words, and aligns them where they stand', async () => {
    const text = await (await open(block(1, 'Nora said that ‸the gulls slept‸ .'), 'umr')).run('suggestSkeleton');
    assert.match(text, /s1s: 6-6/);
    assert.doesNotMatch(text, /say-01/);
  });

  it('asks for a sentence when there is none', async () => {
    assert.match(
      await (await open('')).run('suggestSkeleton', 'The gulls slept.'),
      /^# ::snt The gulls slept\.\n\(s \/ sleep-01/,
    );
  });

  it('makes a sentence of a line that has just been typed', async () => {
    const file = await open('# ::snt Boat\n(b / boat)\n\nThe gulls ‸slept.\n');
    assert.match(
      await file.run('suggestSkeleton'),
      /^# ::snt Boat\n\(b \/ boat\)\n\n# ::snt The gulls slept\.\n\(s \/ sleep-01/,
    );
    assert.match(await (await open('The gulls ‸slept.', 'umr')).run('suggestSkeleton'), /^#{80}\n# :: snt1\n/);
  });

  it('never replaces a graph', async () => {
    const file = await open(`# ::snt ‸${IF}\n(m / mine)\n`);
    assert.match(await file.run('suggestSkeleton', 'new file'), /\(m \/ mine\)\n$/);
    assert.match(session.editor.shown.text, /row-01/);
    assert.match(await file.run('suggestSkeleton', 'Under m', ':topic'), /\(m \/ mine\n +:topic \(r \/ row-01/);
  });

  it('has the other reading of an ambiguous link one pick away', async () => {
    const file = await open(block(1, '‸Since the wind dropped , we have rowed .'), 'umr');
    const first = await file.run('suggestSkeleton');
    const second = await file.choose(/Read “Since” as (time|cause) \(.*%\)/);
    assert.equal([first, second].filter((text) => text.includes('/ since')).length, 1);
    assert.deepEqual(await file.errors(), []);
    assert.equal(await file.choose(/Read “Since” as/), first);
  });

  it('says that it needs English', async () => {
    const file = await open('# ::snt ‸海鸥 都 睡 了\n');
    assert.equal(await file.run('suggestSkeleton'), '# ::snt 海鸥 都 睡 了\n');
    assert.match(session.editor.messages[0], /English/);
  });

  it('fills every empty sentence in one edit', async () => {
    const file = await open(
      block(1, IF) + block(2, 'Mine', '(s2m / mine)') + block(3, '海鸥 都 睡 了') + block(4, 'Gulls sleep'),
      'umr',
    );
    assert.match(await file.run('suggestAllSkeletons'), /s1r \/ row-01[^]*\(s2m \/ mine\)[^]*s4s \/ sleep-01/);
    assert.equal(file.document.version, 2);
    assert.match(session.editor.messages[0], /Drafted 2 skeletons.*Left 1 empty/);
  });

  it('leaves the file alone when that is cancelled', async () => {
    const file = await open(`# ::snt ${IF}\n\n`.repeat(2000));
    session.editor.onProgress = (token) =>
      setTimeout(() => session.editor.connection.sendNotification('window/workDoneProgress/cancel', { token }), 20);
    await file.run('suggestAllSkeletons');
    session.editor.onProgress = () => {};
    assert.equal(file.document.version, 1);
  });

  it('names the fault in a pattern file', async () => {
    const folder = folderWith({ 'umr-patterns.json': '{\n  "constructions": [1]\n}' });
    await (await open(`# ::snt ‸${IF}\n`, 'amr', pathToFileURL(`${folder}/a.amr`).href)).run('suggestSkeleton');
    assert.match(session.editor.messages[0], /^umr-patterns\.json, line 2: /);
  });

  it('gives the bare form by a setting', async () => {
    const editor = await Editor.start(OWN_CLIENT, { settings: { skeleton: { bare: true } } });
    assert.match(
      await (await editor.open(`# ::snt ‸${IF}\n`)).run('suggestSkeleton'),
      /\(v1 \/ V1\s+:condition \(v2 \/ V2\)\)/,
    );
    await editor.stop();
  });
});
