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
      /^# ::snt If.*\n# status: drafted\n(?:# review.*\n)*\(r \/ row-01[^]*:condition \(d \/ drop-01[^]*\)\n\n# ::snt Boat/,
    );
    assert.ok(!(await file.actions()).some(({ title }) => /skeleton/.test(title)));
  });

  it('fits a UMR sentence: its number, its words and its line ends', async () => {
    const file = await open(block(7, `‸${IF}`).replaceAll('\n', '\r\n'), 'umr');
    const text = await file.run('suggestSkeleton');
    assert.match(text, /graph:\r\n# status: drafted\r\n(?:# review.*\r\n)*\(s7r \/ row-01/);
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
      /^# ::snt The gulls slept\.\n(?:#.*\n)+\(s \/ sleep-01/,
    );
  });

  it('makes a sentence of a line that has just been typed', async () => {
    const file = await open('# ::snt Boat\n(b / boat)\n\nThe gulls ‸slept.\n');
    assert.match(
      await file.run('suggestSkeleton'),
      /^# ::snt Boat\n\(b \/ boat\)\n\n# ::snt The gulls slept\.\n(?:#.*\n)+\(s \/ sleep-01/,
    );
    assert.match(await (await open('The gulls ‸slept.', 'umr')).run('suggestSkeleton'), /^#{80}\n# :: snt1\n/);
  });

  it('never replaces a graph', async () => {
    const file = await open(`# ::snt ‸${IF}\n(m / mine)\n`);
    assert.match(await file.run('suggestSkeleton', 'new file'), /\(m \/ mine\)\n$/);
    assert.match(session.editor.shown.text, /row-01/);
    assert.match(await file.run('suggestSkeleton', 'Under m', ':topic'), /\(m \/ mine\n +:topic \(r \/ row-01/);
  });

  it('keeps the other reading of an ambiguous link through an edit and a restart', async () => {
    const drafted = await (
      await open(block(1, '‸Since the wind dropped , we have rowed .'), 'umr')
    ).run('suggestSkeleton');
    const file = await open(drafted.replace('/ wind', '/ ‸gale'), 'umr');
    const changed = await file.run('otherReading', drafted.includes('/ since') ? 'to :cause' : 'to :temporal since');
    assert.equal([drafted, changed].filter((text) => text.includes('/ since')).length, 1);
    assert.match(changed, /\/ gale/);
    assert.deepEqual(await file.errors(), []);
  });

  it('offers the other reading of a link even when the model is sure', async () => {
    const file = await open('# ::snt ‸Since the oven was broken, we ordered a pizza.\n', 'amr');
    assert.match(await file.run('suggestSkeleton'), /# review: .*:time since :op1 <?[0-4]%/);
  });

  it('marks a draft until it is accepted, which settles its notes', async () => {
    const file = await open(block(1, '‸Since the wind dropped , we have rowed .'), 'umr');
    const drafted = await file.run('suggestSkeleton');
    assert.match(drafted, /^# status: drafted\n# review: /m);
    const { items } = await session.editor.connection.sendRequest('umr/review', { uri: file.uri });
    assert.equal(items.at(-1).label, 'Accept snt1');
    assert.equal(
      await file.choose(/Accept this sentence/),
      drafted.replace(/^# review.*\n/gm, '').replace('drafted', 'accepted'),
    );
  });

  it('remembers a rejected draft, and drafts it again only when asked', async () => {
    const link = '(s2s0 / sentence :temporal ((s1s :after s2m)))';
    const file = await open(block(1, '‸The gulls slept .') + block(2, 'Mine', '(s2m / mine)'), 'umr');
    const linked = (await file.run('suggestSkeleton')).replace(/annotation:\n\s*$/, `annotation:\n${link}\n`);
    const rejected = await (await open(linked.replace('The gulls', '‸The gulls'), 'umr')).run('rejectDraft');
    assert.match(rejected, /graph:\n# status: rejected\n\n# alignment:\n\n/);
    assert.doesNotMatch(rejected, /s1s/);
    const reopened = await open(rejected.replace('The gulls', '‸The gulls'), 'umr');
    assert.equal(await reopened.run('draftDocument'), rejected);
    assert.match(await reopened.run('suggestSkeleton'), /graph:\n# status: drafted\n[^]*sleep-01/);
  });

  it('leaves a deleted attribute deleted when its stage runs again', async () => {
    const file = await open(block(1, '‸The gulls slept .', '(s1s / sleep-01 :ARG0 (s1g / gull))'), 'umr');
    const deleted = (await file.run('convertNumber')).replace(' :refer-number plural', '');
    const converted = await (await open(deleted.replace('The gulls', '‸The gulls'), 'umr')).run('convertSentence');
    assert.match(converted, /gull\) :aspect/);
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
    assert.match(await file.run('draftDocument'), /s1r \/ row-01[^]*\(s2m \/ mine\)[^]*s4s \/ sleep-01/);
    assert.equal(file.document.version, 2);
    assert.match(session.editor.messages[0], /Drafted 2 sentences.*Left 1 empty/);
  });

  it('leaves the file alone when that is cancelled', async () => {
    const file = await open(`# ::snt ${IF}\n\n`.repeat(2000));
    session.editor.onProgress = (token) =>
      setTimeout(() => session.editor.connection.sendNotification('window/workDoneProgress/cancel', { token }), 20);
    await file.run('draftDocument');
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
