import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, umr } from '../support/cli';
import { block, useEditor } from '../support/server';
import { convert, models } from './support';

const HARBOUR = readFileSync('examples/harbour.amr', 'utf8');
const NAP = '# ::snt I nap\n(n / nap-01 :ARG0 (i / i))\n';

describe('umr convert', () => {
  const run = (cwd: string, ...args: string[]) => umr(['convert', '--rules-only', ...args], { cwd });

  it('prints the document, and a summary on standard error', async () => {
    const { status, stdout, stderr } = umr(['convert', '-'], { input: HARBOUR });
    assert.equal(stdout, (await convert(HARBOUR, 'amr', models)).text);
    assert.match(stderr, /^-: \d+ sentences converted, \d+ decisions? to review\.\n$/);
    assert.equal(status, 0);
  });

  it('writes a folder to a folder, and several files to one document', () => {
    const cwd = folderWith({ 'in/a.amr': NAP, 'in/deep/b.amr.txt': NAP });
    assert.equal(run(cwd, '--out', 'out', 'in').status, 0);
    assert.match(readFileSync(join(cwd, 'out/deep/b.umr'), 'utf8'), /s1n \/ nap-01/);
    assert.match(run(cwd, 'in').stdout, /snt1[^]*snt2[^]*s2n \/ nap-01/);
  });

  it('never overwrites a source, nor an earlier result unless forced', () => {
    const cwd = folderWith({ 'a.amr': NAP, 'a.umr': '# hours of review\n' });
    assert.match(run(cwd, '--force', '--out', './a.amr', 'a.amr').stderr, /is a source/);
    assert.equal(run(cwd, '--out', 'a.umr', 'a.amr').status, 2);
    assert.deepEqual(
      readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8')),
      [NAP, '# hours of review\n'],
    );
    assert.equal(run(cwd, '--force', '--out', 'a.umr', 'a.amr').status, 0);
  });

  it('reports a sentence that it carried over, with status 1', () => {
    const { status, stderr } = run(folderWith({ 'a.amr': `${NAP}\n(b / boat :mod (r / red)\n` }), 'a.amr');
    assert.match(stderr, /^a\.amr:4: snt2 is carried over unchanged\..*\na\.amr: 1 sentence converted, 1 carried over/);
    assert.equal(status, 1);
  });

  it('writes nothing if a source cannot be read or has no graph', () => {
    const cwd = folderWith({ 'a.amr': NAP, 'prose.txt': 'Just some words.\n' });
    for (const other of ['missing.amr', 'prose.txt'])
      assert.equal(run(cwd, '--out', 'all.umr', 'a.amr', other).status, 2);
    assert.deepEqual(readdirSync(cwd), ['a.amr', 'prose.txt']);
  });
});

describe('conversion in the light bulb', () => {
  const { open } = useEditor();
  const titles = async (file) =>
    (await file.actions()).map(({ title }) => title).filter((title) => /this sentence|, at /.test(title));

  it('converts one node, and then no longer offers to', async () => {
    const file = await open('(s / see-01 :ARG0 (i / ‸i) :ARG1 (h / he))');
    assert.deepEqual(await titles(file), ['Convert this sentence to UMR', 'Change pronouns to person or thing, at i']);
    const text = await file.choose(/pronouns/);
    assert.equal(text, '(s / see-01 :ARG0 (i / person :refer-person 1st :refer-number singular) :ARG1 (h / he))');
    assert.deepEqual(await titles(file.at('person')), ['Convert this sentence to UMR']);
  });

  it('runs one stage on the sentence from above the graph, and keeps the marks', async () => {
    const file = await open('# ::tok It may ‸rain\r\n(p / possible-01~e.1\r\n  :ARG1 (r / rain-01~e.2))\r\n');
    assert.equal(
      await file.choose(/modal predicates/),
      '# ::tok It may rain\r\n(r / rain-01~e.2\r\n    :modal-strength neutral-affirmative)\r\n',
    );
  });

  it('completes a partly converted sentence as the command line does', async () => {
    const text = block(
      4,
      'They can row boats',
      '(s4p / possible-01\n    :ARG1 (s4r / row-01\n        :ARG0 (s4t / they)\n        :ARG1 (s4b / boat)))',
    );
    const file = await open(text, 'umr');
    assert.equal(await file.choose(/Convert this sentence/), (await convert(text, 'umr', models)).text);
    assert.deepEqual(await titles(file.at('Words')), ['Accept this sentence as it stands']);
  });

  it('shows a note as a diagnostic whose fixes remove it', async () => {
    const graph = '(s1r / row-01 :aspect ‸activity)';
    const file = await open(
      block(1, 'Row', `# review: s1r / row-01 :aspect [activity 50% | endeavor 40%]\n${graph}`),
      'umr',
    );
    assert.equal(file.textOf((await file.diagnostics()).find(({ code }) => code === 'review')), ':aspect activity');
    assert.equal(await file.choose(/to endeavor/), block(1, 'Row', '(s1r / row-01 :aspect endeavor)'));
  });
});
