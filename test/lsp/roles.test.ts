import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { folderWith, umr } from '../support/cli';
import { block, Editor, OWN_CLIENT, useEditor } from '../support/server';

const HARBOUR = readFileSync('examples/harbour.amr', 'utf8');
const ticked = (items) => items.flatMap(({ picked }, at) => (picked ? [at] : []));

describe('split roles with a bare client', () => {
  const { open } = useEditor({});

  it('flags each real decision as information, but not :mod', async () => {
    const file = await open(`${HARBOUR}\n(b / boat :mod (r / red))\n`);
    const flagged = (await file.diagnostics()).filter(({ code }) => code === 'split-role');
    assert.deepEqual(
      flagged.map((each) => file.textOf(each)),
      [':destination', ':consist-of', ':consist-of', ':source', 'cause-01'],
    );
    assert.ok(flagged.every(({ severity }) => severity === 3));
    assert.ok((await file.at(':mod').actions()).some(({ title }) => title.includes(':other-role')));
  });

  it('lists the best candidate first, with an edit that changes nothing else', async () => {
    const file = await open(
      '# ::tok Mail it to the depot\r\n(m / mail-01~e.0 :dest‸ination~e.2,3 (d / depot~e.4))\r\n',
    );
    const before = file.text;
    const [best, second] = await file.actions();
    assert.match(`${best.title} ${second.title}`, /:goal \(.*%\) .*:recipient \(.*%\)/);
    file.editor.apply(best.edit);
    assert.equal(file.text, before.replace(':destination', ':goal'));
  });

  it('changes only the twin at the cursor', async () => {
    const file = await open('(g / go-02 :destination (p / park) :dest‸ination (l / lake))');
    assert.equal(await file.choose(/:goal/), '(g / go-02 :destination (p / park) :goal (l / lake))');
  });

  it('explains a split role with the same figures as the command line', async () => {
    const [{ candidates, reason }] = JSON.parse(umr(['roles', '--format', 'json', 'examples/harbour.amr']).stdout);
    const hover = (await (await open(HARBOUR)).at(':destination').hover()).replaceAll('\\', '');
    assert.ok(hover.includes(reason), hover);
    assert.ok(hover.indexOf(`\`${candidates[0].role}\``) < hover.indexOf(`\`${candidates[1].role}\``));
    assert.match(hover, /```amr\n.*:destination[^]*In UMR: `:goal` or `:recipient`/);
  });

  it('warns of an AMR role that is left in UMR, and ranks its fixes', async () => {
    const file = await open(block(1, 'Sail to Skye', '(s1s / sail-01 :dest‸ination (s1i / island))'), 'umr');
    assert.equal((await file.diagnostics()).find((each) => file.textOf(each) === ':destination').severity, 2);
    const titles = (await file.actions()).map(({ title }) => title).filter((title) => /:goal|:recipient/.test(title));
    assert.equal(titles.length, 2, titles.join());
  });
});

describe('reviewing split roles', () => {
  const session = useEditor();

  it('shows the best candidate as an inlay hint', async () => {
    const file = await session.open(`‸${HARBOUR}‸`);
    const hints = (await file.request('inlayHint')).map(({ label }) => label).filter((label) => label.includes('?'));
    assert.equal(hints.length, 5);
    assert.match(hints[0], /^:goal\? >?\d+%$/);
  });

  it('steps through the undecided roles, round the end of the file', async () => {
    const file = await session.open(HARBOUR);
    const lineAfter = async (command) => (await file.run(command), session.editor.shown.selection.start.line);
    assert.equal(await lineAfter('nextSplitRole'), 4);
    file.at(':destination');
    assert.equal(await lineAfter('nextSplitRole'), 10);
    assert.match(HARBOUR.split('\n')[await lineAfter('previousSplitRole')], /cause-01/);
  });

  it('accepts the previewed roles in one edit', async () => {
    const file = await session.open(HARBOUR);
    await file.run('acceptConfidentRoles', 'anything', ticked);
    assert.equal(session.editor.prompts[1].items.length, 5);
    assert.equal(file.document.version, 2);
    assert.deepEqual(
      (await file.diagnostics()).filter(({ code }) => code === 'split-role'),
      [],
    );
  });

  it('lists the ticked roles first in the preview', async () => {
    await (await session.open(HARBOUR)).run('acceptConfidentRoles', '90%');
    const ticks = session.editor.prompts[1].items.map(({ picked }) => picked);
    assert.deepEqual(ticks, ticks.toSorted().reverse());
  });

  it('ticks every role whose shown probability reaches the threshold, and names what it will write', async () => {
    const file = await session.open(`${HARBOUR}\n(c / cause-01 :ARG0 (r / rain-01) :ARG1 (s / stay-01))\n`);
    await file.run('acceptConfidentRoles', '90%');
    const { items } = session.editor.prompts[1];
    for (const { picked, description } of items) assert.equal(picked, Number(/\d+/.exec(description)[0]) >= 90);
    assert.match(items.find(({ label }) => label.includes('stay-01')).label, /→ have-(cause|reason)-91$/);
  });

  it('changes nothing when the preview is dismissed', async () => {
    assert.equal(await (await session.open(HARBOUR)).run('acceptConfidentRoles', 'anything'), HARBOUR);
  });

  it('drops a fix whose sentence has been edited since it was offered', async () => {
    const file = await session.open(HARBOUR);
    const [best] = await file.at(':destination').actions();
    file.at('ferry)').type('x');
    assert.equal((await session.editor.connection.sendRequest('codeAction/resolve', best)).edit, undefined);
    assert.match(session.editor.messages[0], /edited in the meantime/);
  });

  it('still applies a fix after an edit to another sentence has moved it', async () => {
    const file = await session.open(HARBOUR);
    const [best] = await file.at(':consist-of (s').actions();
    file.select(HARBOUR.indexOf('(s / sail')).type('# one\n# two\n');
    session.editor.apply((await session.editor.connection.sendRequest('codeAction/resolve', best)).edit);
    assert.match(file.text, /\(p \/ pier\n +:material \(s \/ stone/);
  });

  it('never puts a guess among the fixes that run on save', async () => {
    const file = await session.open(HARBOUR);
    const [fixAll] = await file.actions(['source.fixAll']);
    session.editor.apply((await session.editor.connection.sendRequest('codeAction/resolve', fixAll)).edit);
    assert.equal(file.text, HARBOUR);
  });
});

describe('without models', () => {
  it('says so once, and carries on with the rules', async () => {
    const editor = await Editor.start(OWN_CLIENT, { env: { UMR_MODELS: folderWith({}) } });
    const file = await editor.open(HARBOUR);
    assert.match(await file.at(':destination').hover(), /by the rules/);
    assert.match(await file.at(':source').choose(/:start/), /:start \(p2/);
    assert.equal(editor.messages.length, 1);
    assert.match(editor.messages[0], /missing/);
    await editor.stop();
  });
});
