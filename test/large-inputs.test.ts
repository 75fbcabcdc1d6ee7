import assert from 'node:assert/strict';
import { umr } from './support/cli';
import { block, useEditor } from './support/server';

// Each of these took minutes, or never ended, while its time grew faster than its input.

const count = (length: number) => Array.from({ length }, (_, at) => at + 1);
const search = (pattern: string, input: string) => umr(['search', '--format', 'json', pattern, '-'], { input });
const found = (pattern: string, input: string) =>
  JSON.parse(search(pattern, input).stdout).map(({ variable }) => variable);

describe('a search with many branches', () => {
  const any = (branches: number) => ':* (* / *) '.repeat(branches);
  const star = `(a / and :op1 (p / person) ${count(40)
    .map((at) => `:op${at + 1} (x${at} / thing)`)
    .join(' ')})\n`;

  it('ends whether or not it finds anything', () => {
    assert.deepEqual(found(`(* / * ${any(12)} :polarity +)`, star), []);
    assert.deepEqual(found(`(* / * ${any(12)} :* (* / person))`, star), ['a']);
    assert.deepEqual(found(`(* / * ${any(12)} :* (* / person) :* (* / p*))`, star), []);
    assert.deepEqual([found(`(* / * ${any(41)})`, star), found(`(* / * ${any(42)})`, star)], [['a'], []]);
    assert.deepEqual(found(`${'*a'.repeat(20)}*b`, `(x / ${'a'.repeat(60)})`), []);
  });

  it('is refused where reentrancies leave too many ways to try', () => {
    const shared = count(20).map((at) => `:op${at} (x${at} / thing :mod ${at > 1 ? 'm' : '(m / mass)'})`);
    const { status, stderr } = search(
      `(* / and ${any(9)} ${':* (* / * :mod (* / *)) '.repeat(2)})`,
      `(a / and ${shared.join(' ')})`,
    );
    assert.deepEqual([status, stderr.includes('too many ways')], [2, true]);
  });
});

describe('many sentences that are all linked to the first', () => {
  it('are checked, and the one wrong link is found', () => {
    const linked = (at: number) =>
      `(s${at}s0 / sentence :coref ((s1d :same-${at === 40_000 ? 'event' : 'entity'} s${at}d)))`;
    const input = count(40_000)
      .map((at) => block(at, 'Dogs', `(s${at}d / dog)`, '', at > 1 ? linked(at) : ''))
      .join('');
    const findings = JSON.parse(umr(['check', '--format', 'json', '-'], { input }).stdout);
    assert.deepEqual(
      findings.map(({ code }) => code),
      ['coref-entity-event-mismatch'],
    );
  });
});

describe('a graph of 5,000 nodes', () => {
  const { open } = useEditor();
  const members = count(2500);
  const graph = [
    '(s1a / and',
    '    :op1 (s1g / group',
    ...members.map((at) => `        :mod (s1x${at} / go-02 :destination (s1y${at} / city))`),
    '        :quant 1)',
    '    :op2 (s1h / herd',
    ...members.map((at) => `        :topic s1y${at}`),
    '        :quant 2))',
  ].join('\n');
  const relations = `(s1s0 / sentence :modal (${members.map((at) => `(author :full-affirmative s1x${at})`).join('\n')}))`;
  const text = block(1, 'They go', graph, members.map((at) => `s1x${at}: 0-0`).join('\n'), relations);

  it('has a branch deleted, with its lines and relations, and keeps the nodes that are referred to', async () => {
    const result = await (await open(text, 'umr')).at(':op1').run('deleteBranch');
    assert.deepEqual([result.includes('s1x'), result.match(/:topic \(s1y\d+ \/ city\)/g).length], [false, 2500]);
  });

  it('has a branch moved', async () => {
    const result = await (await open(text, 'umr')).at(':op1').run('moveBranch', 'herd', ':mod');
    assert.deepEqual([/:mod \(s1g \/ group/.test(result), result.match(/:destination s1y/g).length], [true, 2500]);
  });

  it('has hints for the lines that are in view', async () => {
    const file = await open(text, 'umr');
    const hints = await file.select(text.indexOf('(s1x100 '), text.indexOf('(s1x110 ')).request('inlayHint');
    assert.equal(hints.length, 10);
  });
});
