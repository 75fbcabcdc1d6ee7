import { parse } from 'csv-parse/sync';
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, umr } from './support/cli';
import { block, useEditor } from './support/server';

const GRAPH = '(s1b / bark-01\n    :ARG0 (s1d / dog)\n    :aspect activity)';
const RELATIONS = '(s1s0 / sentence\n    :temporal ((document-creation-time :overlap s1b)))';
const barking = (comments = '', graph = GRAPH) =>
  block(1, 'Dogs bark', comments + graph, 's1b: 2-2\ns1d: 1-1', RELATIONS);
const clean = (text: string) => umr(['format', '-'], { input: text }).stdout;
const exported = (input: string, ...options: string[]) => umr(['export', ...options, '-'], { input });
const NOTE = '# review: s1b / bark-01 :aspect [activity 55% | performance 40%]\n';

describe('umr export', () => {
  it('removes every comment of ours, and keeps those that only look alike', () => {
    const theirs = '# status: ask the speaker\n# review: is this habitual?\n';
    const ours = [
      '# status: accepted\n# relations: accepted\n# added: Number Events\n# umr-ignore unknown-roleset bark-01\n',
      '# confirmed: (document-creation-time :overlap s1b)\n# ::decided s1b :source s1d\n',
    ].join('');
    const tree = '# ::lemmas dog bark\n# ::features Number=Plur _\n# ::tree 2:nsubj 0:root\nIndex:';
    const { status, stdout } = exported(barking(ours + theirs).replace('Index:', tree));
    assert.deepEqual([status, stdout], [0, clean(barking(theirs))]);
  });

  it('moves comments to the start of their block, in their order, and keeps the reason for a silencer', () => {
    const graph = GRAPH.replace('bark-01', 'bark-01 # loudly')
      .replace('dog)', 'dog) # umr-ignore missing-attribute -- generic')
      .replace('activity)', 'activity) # umr-ignore missing-modal');
    assert.equal(exported(barking('', graph)).stdout, clean(barking('# loudly\n# Note: generic\n')));
  });

  it('gives a file as Windows saves it the strict layout, and respells nothing', () => {
    const tidy = barking('', GRAPH.replace(':aspect activity', ':Aspect Activity'));
    const saved = `\ufeff${tidy.replace('level graph:\n', 'level graph:\n# status: accepted \n').trimEnd()}`;
    assert.equal(exported(saved.replaceAll('\n', '\r\n')).stdout, clean(tidy));
  });

  const relationNote = '# review: :temporal [document-creation-time :overlap 55%] s1b\n';
  const open = ['# status: drafted\n', '# status: converted\n', '# relations: drafted\n', NOTE, relationNote];
  for (const comment of open) {
    it(`refuses a sentence with ${comment.trim()}`, () => {
      const { status, stdout, stderr } = exported(barking(comment));
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /snt1 awaits acceptance/);
    });
  }

  it('still names the drafts when they are asked for', () => {
    const comments = `# status: drafted\n${NOTE}${relationNote}# review: no node for “Dogs”\n`;
    const { stdout, stderr } = exported(barking(comments), '--include-drafts');
    assert.equal(stdout, clean(barking()));
    assert.match(stderr, /snt1 awaits acceptance/);
  });

  it('names a fault that it cannot mend', () => {
    const { status, stdout, stderr } = exported(barking().replace('s1d: 1-1', 's1d: 7-7'));
    assert.deepEqual([status, stdout.includes('s1d: 7-7')], [1, true]);
    assert.match(stderr, /snt1: .*invalid-token-index/);
  });

  it('names a cycle, which the official validator refuses', () =>
    assert.match(exported(barking('', GRAPH.replace('dog)', 'dog :mod s1b)'))).stderr, /snt1: .*\[cycle]/));

  it('writes the finished files of a folder, and never over a source or an earlier result', () => {
    const source = barking('# status: accepted\n');
    const cwd = folderWith({ 'in/x/a.umr': source, 'in/b.umr': barking(NOTE), 'in/a.amr': '(d / dog)' });
    const run = (...args: string[]) => umr(['export', ...args], { cwd });
    assert.match(run('in', '--out', 'in', '--force').stderr, /never overwritten/);
    assert.equal(run('in', '--out', 'out').status, 2);
    assert.equal(readFileSync(join(cwd, 'out/x/a.umr'), 'utf8'), clean(barking()));
    assert.ok(!existsSync(join(cwd, 'out/b.umr')));
    assert.match(run('in/x/a.umr', '--out', 'out/x/').stderr, /already exists/);
    assert.match(run('in/a.amr').stderr, /Convert it/);
    assert.equal(readFileSync(join(cwd, 'in/x/a.umr'), 'utf8'), source);
  });
});

describe('Export a Finished Copy', () => {
  const session = useEditor();

  it('opens a copy, and leaves the file as it is', async () => {
    const source = barking('# status: accepted\n');
    const file = await session.open(source, 'umr');
    assert.equal(await file.run('export'), source);
    assert.deepEqual(session.editor.shown, { text: clean(barking()), language: 'umr' });
  });

  it('leads to a draft, or exports it when told to', async () => {
    const file = await session.open(barking('# status: drafted\n'), 'umr');
    await file.run('export', 'Go to snt1');
    assert.equal(session.editor.shown.selection.start.line, 1);
    await file.run('export', 'Export the drafts');
    assert.equal(session.editor.shown.text, clean(barking()));
  });
});

describe('umr progress', () => {
  const cwd = folderWith({
    'a.umr': [
      barking(),
      block(2, 'Cats', '# status: drafted\n(s2c / cat)', 's2c: 1-1'),
      block(3, 'Birds'),
      block(4, 'Fish', '(s4f / fish)', 's4f: 5-5'),
      block(5, 'Mice', '(s5m / mouse :nonsense s5x)', 's5m: 0-0'),
    ].join(''),
    '=b.umr': barking('# relations: drafted\n'),
    'c.amr': '(d / dog)',
  });
  const report = (format: string) => umr(['progress', '--format', format, '.'], { cwd }).stdout;

  it('counts each sentence once in each layer', () => {
    const { files, total } = JSON.parse(report('json'));
    assert.deepEqual(files[1].layers, {
      words: { empty: 0, drafted: 0, accepted: 5, errors: 0 },
      graph: { empty: 1, drafted: 1, accepted: 2, errors: 1 },
      alignment: { empty: 2, drafted: 1, accepted: 1, errors: 1 },
      document: { empty: 4, drafted: 0, accepted: 1, errors: 0 },
    });
    assert.deepEqual([total.sentences, total.layers.document.drafted, total.layers.graph.accepted], [6, 1, 3]);
  });

  it('prints tables, and CSV without formulas', () => {
    assert.match(report('text'), /All 2 files: 6 sentences\n.*\n.*\n +graph +1 +1 +3 +1\n/);
    assert.deepEqual(parse(report('csv'), { bom: true })[4], ["'=b.umr", '1', 'document', '0', '1', '0', '0']);
  });
});

describe('umr consistency', () => {
  const named = (number: number, type: string, name: string, wiki: string, status = '') =>
    block(number, 'x', `${status}(s${number}e / ${type} :wiki "${wiki}" :name (s${number}n / name :op1 "${name}"))`);
  const found = (input: string) =>
    JSON.parse(umr(['consistency', '--format', 'json', '-'], { input }).stdout).map(
      ({ kind, subject, variants }) => `${kind} ${subject}: ${variants.map(({ value }) => value).join(' ')}`,
    );
  const annotated = (word: string, ...concepts: string[]) =>
    concepts.map((concept, at) => block(at + 1, word, `(s${at + 1}x / ${concept})`, `s${at + 1}x: 1-1`)).join('');

  it('finds a name with two types or links across files, with its places', () => {
    const cwd = folderWith({
      'a.umr': named(1, 'country', 'Lima', 'Q1'),
      'b.umr': named(1, 'city', 'Lima', 'Q1') + named(2, 'city', 'LIMA', 'Q2'),
    });
    const { status, stdout } = umr(['consistency', '.'], { cwd });
    assert.equal(status, 1);
    assert.match(stdout, /“Lima” has several types\n +city \(2\)\n.*\n.*\n +country \(1\)\n +a\.umr:7:8: snt1\n/);
    assert.match(stdout, /:wiki values\n +Q1 \(2\)\n.*\n.*\n +Q2 \(1\)/);
  });

  it('leaves drafts out', () =>
    assert.deepEqual(
      found(named(1, 'city', 'Lima', 'Q1') + named(2, 'person', 'Lima', 'Q2', '# status: drafted\n')),
      [],
    ));

  it('finds near-identical concepts, but not two senses or two words', () => {
    const input = [
      annotated('colours', 'colour', 'color', 'paint'),
      annotated('řeka', 'řeka', 'reka'),
      annotated('walk', 'walk-01', 'walk'),
      annotated('ran', 'run-01', 'run-02'),
      annotated('lay', 'lay', 'lie'),
    ].join('');
    assert.deepEqual(found(input), [
      'concept colours: colour color',
      'concept řeka: řeka reka',
      'concept walk: walk-01 walk',
    ]);
  });

  it('writes no formula into CSV', () => {
    const input = named(1, 'city', '=SUM(1,2);@x', '-') + named(2, 'city', '=SUM(1,2);@x', '+1');
    const rows = parse(umr(['consistency', '--format', 'csv', '-'], { input }).stdout, { bom: true });
    assert.deepEqual(
      rows.slice(1).map((row) => row.slice(1, 3)),
      [
        ["'=SUM(1,2);'@x", "'-"],
        ["'=SUM(1,2);'@x", "'+1"],
      ],
    );
  });
});
