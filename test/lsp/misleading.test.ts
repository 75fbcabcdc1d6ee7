import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { folderWith, umr } from '../support/cli';
import { block, Editor, useEditor } from '../support/server';

const related = (number: number, relations: string) => `(s${number}s0 / sentence\n    ${relations})`;
const rowing = (number: number, relations = `:modal ((author :full-affirmative s${number}r))`) =>
  block(
    number,
    'Pia rowed',
    `(s${number}r / row-01\n    :ARG0 (s${number}p / person)\n    :companion (s${number}p2 / person))`,
    `s${number}r: 2-2\ns${number}p: 1-1\ns${number}p2: 0-0`,
    related(number, relations),
  );
const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);

describe('a slip in a variable where it is defined', () => {
  const { open } = useEditor();
  const right = rowing(1) + rowing(2) + rowing(3, ':coref ((s2p :same-entity s3p) (s2p2 :same-entity s3p2))');
  const unaligned = block(107, 'He said', '(s107h / hii-00\n    :theme (s107e / event\n        :quote s107h))');

  for (const [text, variable, slip] of [
    ...['s2q', '2p', 's22', 'S2p', 's1p', 's2r', 'p'].map((slip) => [right, 's2p', slip]),
    ...['s2p3', 's2p'].map((slip) => [right, 's2p2', slip]),
    [right, 's2r', 's2rr'],
    [unaligned, 's107h', '107h'],
  ]) {
    it(`has one message there, whose first fix mends it: ${slip} for ${variable}`, async () => {
      const wrong = text.replace(`(${variable} /`, `(‸${slip} /`);
      const file = await open(wrong, 'umr');
      const diagnostics = await file.diagnostics();
      assert.deepEqual(
        diagnostics.map(({ code, range }) => [code, range.start]),
        [['mistyped-variable', file.range.start]],
      );
      assert.equal(await file.run('fixAll'), wrong.replace('‸', ''));
      const [first] = await file.actions();
      assert.equal(await file.choose(new RegExp(`^${first.title}$`)), text);
    });
  }

  it('is told from a slip in the alignment line', async () => {
    const file = await open(right.replace('s2p2: 0-0', 's2p3: 1-1'), 'umr');
    assert.deepEqual(
      (await file.diagnostics()).map((each) => file.textOf(each)),
      ['s2p3'],
    );
  });

  it('is never mended by writing the number twice', async () => {
    const file = await open(block(124, 'Go', '(s‸124 / go-02)'), 'umr');
    assert.match(await file.choose(/^Rename/), /\(s124g \/ go-02\)/);
  });
});

describe('a wrong sentence number', () => {
  const session = useEditor();
  const right = rowing(1) + rowing(2) + rowing(3, ':coref ((s2p :same-entity s3p))');

  for (const [slip, wrong] of Object.entries({
    'too high': right.replace('snt2', 'snt22'),
    'too low': right.replace('snt2', 'snt0'),
    'of its neighbour': right.replace('snt2', 'snt1'),
    'in the first sentence': right.replace('snt1', 'snt11'),
    'in a pasted document graph': right.replace('s3s0', 's2s0'),
  })) {
    it(`${slip} is mended by Renumber, and blocks no other command`, async () => {
      assert.equal(await (await session.open(wrong, 'umr')).run('renumberSentences'), right);
      for (const command of ['insertSentence', 'moveSentenceUp', 'deleteSentence']) {
        const results = [];
        for (const text of [wrong, right]) {
          results.push(await (await session.open(text, 'umr')).at('(s3r').run(command, 'Gulls slept'));
        }
        assert.equal(results[0], results[1]);
      }
    });
  }

  it('has a fix on its own line first', async () => {
    const file = await session.open(right.replace('snt2', 'snt22'), 'umr');
    assert.equal(await file.at('s2r /').choose(/^Make this sentence 2$/), right);
  });
});

describe('settings on disk', () => {
  const session = useEditor();
  const frame = (id: string) => `<frameset><predicate><roleset id="${id}" name="x"/></predicate></frameset>`;
  const openIn = (folder: string) =>
    session.open(
      block(1, 'Go', '(s1r / row-01 :poss (s1b / boat))'),
      'umr',
      URI.file(join(folder, 'a', 'b', 'c.umr')).toString(),
    );
  const has = (code: string) => (diagnostics) => codesOf(diagnostics).includes(code);
  const lacks = (code: string) => (diagnostics) => !has(code)(diagnostics);

  it('apply when a project file far above is made, changed or removed', async () => {
    const folder = folderWith({});
    const file = await openIn(folder);
    await file.diagnostics(has('old-spelling'));
    writeFileSync(join(folder, 'umr.json'), '{ "checks": { "old-spelling": "off" } }');
    await file.diagnostics(lacks('old-spelling'));
    rmSync(join(folder, 'umr.json'));
    assert.deepEqual(codesOf(await file.diagnostics(has('old-spelling'))), ['old-spelling']);
  });

  it('apply when a folder of frames is made or edited', async () => {
    const folder = folderWith({ 'umr.json': '{ "frames": "ours" }' });
    const file = await openIn(folder);
    await file.diagnostics(has('invalid-settings'));
    mkdirSync(join(folder, 'ours'));
    writeFileSync(join(folder, 'ours', 'row.xml'), frame('row.02'));
    await file.diagnostics(has('unknown-roleset'));
    writeFileSync(join(folder, 'ours', 'row.xml'), frame('row.01'));
    assert.deepEqual(codesOf(await file.diagnostics(lacks('unknown-roleset'))), ['old-spelling']);
  });

  it('that are faulty have a diagnostic, at the fault and in the file, until they are mended', async () => {
    const folder = folderWith({ 'umr.json': '{\n  "profile": "stern"\n}' });
    const project = URI.file(join(folder, 'umr.json')).toString();
    const file = await openIn(folder);
    file.at('boat').type('x');
    assert.match((await file.diagnostics(has('invalid-settings'))).at(-1).message, /umr\.json, line 2/);
    assert.deepEqual(
      session.editor.published.get(project).map(({ range }) => range.start.line),
      [1],
    );
    writeFileSync(join(folder, 'umr.json'), '{}');
    await file.diagnostics(lacks('invalid-settings'));
    assert.deepEqual(session.editor.published.get(project), []);
  });
});

describe('the editor', () => {
  const session = useEditor();

  it('has no findings in the committed version of a file', async () => {
    const uri = 'git:/corpus/a.umr.git?%7B%22ref%22:%22~%22%7D';
    const textDocument = { uri, languageId: 'umr', version: 1, text: '(s1d / dog' };
    await session.editor.connection.sendNotification('textDocument/didOpen', { textDocument });
    assert.equal((await (await session.open('(d / dog')).errors()).length, 1);
    assert.ok(!session.editor.published.has(uri));
  });

  it('gives the senses of a typed word one place in the ranking, ahead of its lemma', async () => {
    const items = await (await session.open(block(1, 'Pia gave Bo a boat', '(gave‸)'), 'umr')).completions();
    const matching = items.filter(({ filterText }) => filterText.startsWith('gave ')).map(({ label }) => label);
    assert.deepEqual([matching[0], matching.includes('give')], ['give-01', true]);
  });

  it('says nothing of layout while a new sentence is filled in, and mends it with the other safe fixes', async () => {
    const typed = block(1, 'Go')
      .replace('graph:\n', 'graph:\n(s1g / go-02)')
      .replace('alignment:\n', 'alignment:\ns1g: 1-1');
    const file = await session.open(typed, 'umr');
    assert.deepEqual(await file.diagnostics(), []);
    assert.equal(await file.run('fixAll'), block(1, 'Go', '(s1g / go-02)', 's1g: 1-1'));
  });

  it('mends an invisible space without making a slip', async () => {
    for (const [wrong, right] of [
      ['(d / dog :quant 10\u00a0000)', '(d / dog :quant 10000)'],
      ['(d\u00a01 / dog)', '(d1 / dog)'],
      ['(d / dog\u2009 :quant 2)', '(d / dog  :quant 2)'],
      ['(n / name :op1 "New\u00a0York")', '(n / name :op1 "New York")'],
    ]) {
      const file = await session.open(wrong.replace(/[\u00a0\u2009]/, '‸$&'));
      assert.equal(await file.choose(/^(?:Remove it|Change to a)/), right);
    }
  });
});

describe('the protocol', () => {
  const session = useEditor();
  const AMR = readFileSync('examples/harbour.amr', 'utf8');

  it('has a cancelled request stop before its end', async () => {
    const file = await session.open(AMR.repeat(2000));
    const whole = { range: { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } } };
    for (const send of [
      (token) => file.request('inlayHint', whole, token),
      (token) => session.editor.connection.sendRequest('umr/convert', { uri: file.uri }, token),
    ]) {
      const source = new CancellationTokenSource();
      const answer = send(source.token);
      await file.request('documentHighlight');
      source.cancel();
      await assert.rejects(answer, { code: LSPErrorCodes.RequestCancelled });
    }
    await file.close();
  });

  it('gives a client only what it says that it can show', async () => {
    const textDocument = {
      hover: { contentFormat: ['plaintext'] },
      documentSymbol: {},
      publishDiagnostics: {},
      completion: {},
    };
    const editor = await Editor.start({ textDocument });
    try {
      const file = await editor.open('# ::snt A dog\n(d / dog :po‸ss (d / doctor))\n');
      const { contents } = await file.request('hover');
      assert.equal(contents.kind, 'plaintext');
      assert.match(contents.value, /^:poss[^`*\\]*$/);
      assert.deepEqual(Object.keys((await file.request('documentSymbol'))[0]), ['name', 'kind', 'location']);
      assert.deepEqual(Object.keys((await file.diagnostics())[0]), ['range', 'severity', 'code', 'source', 'message']);
      const [item] = await file.completions();
      assert.deepEqual([item.labelDetails, item.documentation.kind], [undefined, 'plaintext']);
    } finally {
      await editor.stop();
    }
  });
});

describe('the strict profile', () => {
  const clean = block(
    1,
    'Bo',
    '(s1p / person\n    :name (s1n / name :op1 "Bo"))',
    's1p: 1-1\ns1n: 0-0',
    '(s1s0 / sentence)',
  );
  const strict = (command: string, input: string) => umr([command, '--profile', 'strict', '-'], { input });

  it('passes a clean file', () => assert.equal(strict('check', clean).status, 0));

  for (const [fault, text, hasSafeFix] of [
    ['a byte-order mark', `\ufeff${clean}`, true],
    ['a closing bracket on its own line', clean.replace('"Bo")', '"Bo"\n    )'), true],
    ['a value on its own line', clean.replace(' "Bo"', '\n        "Bo"'), true],
    ['a space before the colon', clean.replace('s1p:', 's1p :'), true],
    ['no space before "sentence"', clean.replace('/ sentence', '/sentence'), true],
    ['a thin space at the end of a line', clean.replace('Words: Bo', 'Words: Bo\u2009'), true],
    ['an empty string', clean.replace('"Bo"', '""')],
    ['an escaped quote', clean.replace('"Bo"', '"B\\"o"')],
    ['a mark on a value', clean.replace('"Bo"', '"Bo"~e.0')],
    ['a no-break space in a word', clean.replace('Words: Bo', 'Words: B\u00a0o')],
    ['an empty gloss line', clean.replace('Words: Bo', 'Words: Bo\nPart of Speech:')],
  ] as [string, string, boolean?][]) {
    it(`fails ${fault}, as the official validator does`, () => {
      assert.equal(strict('check', text).status, 1);
      assert.equal(strict('fix', text).stdout, hasSafeFix ? clean : text);
    });
  }
});
