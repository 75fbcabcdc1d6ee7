import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../support/cli';
import { block, useEditor } from '../support/server';

const HARBOUR = readFileSync('examples/harbour.umr', 'utf8');
const ROW = { rolesets: { 'row-01': { meaning: 'move by oars', arguments: { ':ARG0': 'rower', ':ARG1': 'load' } } } };

describe('understanding a document', () => {
  const { open } = useEditor();
  const inProject = (text: string, project: object = ROW) =>
    open(text, 'umr', pathToFileURL(`${folderWith({ 'umr.json': JSON.stringify(project) })}/a.umr`).href);

  it('explains roles, inverses, values and relations', async () => {
    const file = await open(HARBOUR.replace(':mod (', ':place-of ('), 'umr');
    assert.match(await file.at(':goal').hover(), /```umr\n[^]*In AMR: `:destination`/);
    assert.match(await file.at(':place-of').hover(), /inverse of `:place`[^]*In AMR: `:location`/);
    assert.match(await file.at('performance').hover(), /^`performance` \w/);
    assert.match(await file.at(':same-entity').hover(), /```umr/);
  });

  it('says how to get the frames, and uses those that it has', async () => {
    assert.match(await (await open(HARBOUR, 'umr')).at('row-01').hover(), /Download PropBank Frames/);
    const file = await inProject(HARBOUR);
    assert.match(await file.at('row-01').hover(), /move by oars\n\n- `:ARG0` rower/);
    assert.match(await file.at(':ARG1').hover(), /^`:ARG1` of `row-01`: \*\*load\*\*/);
    assert.deepEqual(
      (await file.select(0, 600).request('inlayHint')).map(({ label }) => label),
      ['rower', 'load'],
    );
  });

  it('shows a variable with its concept, words and coreference chain', async () => {
    const hover = await (await open(HARBOUR, 'umr')).at('s2p /').hover();
    assert.equal(hover, '`s2p / person` “She”\n\nThe same as:\n\n- `s1p / person "Nora"` “Nora” in snt1');
  });

  it("keeps a file's text as text in a hover", async () => {
    const file = await open(block(1, '[x](command:a) <b>', '(s1‸x / `a`)', 's1x: 1-2'), 'umr');
    assert.equal(await file.hover(), '`` s1x / `a` `` “\\[x\\]\\(command:a\\) \\<b\\>”');
  });

  it('highlights a node from its word, and its word from the node', async () => {
    const file = await open(HARBOUR, 'umr');
    const lit = async (text) => (await file.at(text).request('documentHighlight')).map((each) => file.textOf(each));
    assert.deepEqual(await lit('harbour)'), ['s1h', 's1h', 'harbour', 'harbour']);
    assert.deepEqual(await lit('rowed'), ['s1r', 's1r', 's1r', 's1r', 'row-01', 'rowed']);
  });

  it('finds definitions and references across sentences', async () => {
    const file = await open(HARBOUR, 'umr');
    assert.equal((await file.at('s1p :same').request('definition')).range.start.line, 7);
    assert.equal((await file.request('references', { context: { includeDeclaration: true } })).length, 3);
  });

  it('renames a variable in graph, alignment and later sentences', async () => {
    const file = await open(HARBOUR, 'umr');
    file.editor.apply(await file.at('s1r :after').request('rename', { newName: 's1v' }));
    assert.equal(file.text, HARBOUR.replaceAll('s1r', 's1v'));
    await assert.rejects(file.request('rename', { newName: 's1p' }), /already in use/);
    await assert.rejects(file.request('rename', { newName: 's2x' }), /this sentence is s1/);
  });

  it('renames only the variable, only in its own AMR, and in its recorded decisions', async () => {
    const file = await open('# ::decided n :source i\n(n / nap-01 :source (‸i / i) :ARG1 i)\n\n(i / ice)');
    file.editor.apply(await file.request('rename', { newName: 'me' }));
    assert.equal(file.text, '# ::decided n :source me\n(n / nap-01 :source (me / i) :ARG1 me)\n\n(i / ice)');
  });

  it('has one top-level symbol for each sentence', async () => {
    const symbols = await (await open(`# A title\n\n${HARBOUR}`, 'umr')).request('documentSymbol');
    assert.deepEqual(
      symbols.map(({ name }) => name.slice(0, 9)),
      ['snt1: Nor', 'snt2: She', 'snt3: Whe'],
    );
    assert.deepEqual(
      symbols[0].children[0].children.map(({ detail }) => detail),
      [':ARG0', ':ARG1', ':goal'],
    );
  });

  it('folds and selects by node', async () => {
    const file = await open('(s / see-01\n  :ARG1 (g / gu‸ll\n    :mod (w / white))\n  :ARG0 (i / i))');
    assert.ok((await file.request('foldingRange')).some(({ startLine, endLine }) => startLine === 1 && endLine === 2));
    const [word] = await file.request('selectionRange', { positions: [file.range.start] });
    const starts = [word, word.parent, word.parent.parent, word.parent.parent.parent].map((each) =>
      file.textOf(each).slice(0, 4),
    );
    assert.deepEqual(starts, ['gull', '(g /', ':ARG', '(s /']);
  });

  it('marks the content words that no node covers', async () => {
    const file = await open(`‸${block(1, 'The grey gull slept', '(s1s / sleep-01)', 's1s: 4-4')}‸`, 'umr');
    const { data } = await file.request('semanticTokens/range');
    assert.deepEqual(data.slice(0, 10), [3, 11, 4, 4, 0, 0, 5, 4, 4, 0]);
  });

  it('bounds the diagnostics of a long file, keeps errors, and says how many remain', async () => {
    const file = await open(`${'(g / go-02 :destination (p / port))\n\n'.repeat(3000)}(b / broken`);
    const diagnostics = await file.diagnostics((all) => all.some(({ severity }) => severity === 1));
    assert.equal(diagnostics.length, 201);
    assert.match(diagnostics.at(-1).message, /2,801 more findings/);
  });

  it('reports a bad project file once, and goes on checking', async () => {
    const file = await inProject(block(1, 'Gulls', '(s1g / gull'), { profile: 'lenient' });
    assert.equal((await file.errors()).length, 1);
    assert.match(file.editor.messages.join(), /umr\.json, line 1: profile/);
  });
});
