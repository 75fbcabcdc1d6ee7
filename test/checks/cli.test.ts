import { applyPatch } from 'diff';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, umr } from '../support/cli';
import { sentence } from './support';

const CLEAN = sentence(1, '(s1d / dog)', '', 's1d: 1-1');
const MISSPELT = sentence(1, '(s1h / hum-01\n    :maner (s1s / soft))');
const OLD = sentence(1, '(s1b / bike\n    :poss (s1k / kid))');

const run = (files, ...args) => umr(args, { cwd: folderWith(files) });
const codes = (files, ...args) =>
  JSON.parse(run(files, 'check', '--format', 'json', ...args).stdout).map(
    ({ severity, code }) => `${severity} ${code}`,
  );

describe('umr check', () => {
  it('shows the source line, and fails on an error', () => {
    const { status, stdout } = run({ 'a.umr': MISSPELT }, 'check', 'a.umr');
    assert.equal(status, 1);
    assert.equal(
      stdout,
      'a.umr:8:5: error: :maner is not a known role. Did you mean :manner? [unknown-relation]\n' +
        '    8 |     :maner (s1s / soft))\n      |     ^^^^^^\n',
    );
  });

  it('passes a file with only warnings, and prints an empty array for a clean one', () => {
    assert.equal(run({ 'a.umr': OLD }, 'check', '.').status, 0);
    assert.equal(umr(['check', '--format', 'json', '-'], { input: CLEAN }).stdout, '[]\n');
  });

  it('prints JSON, annotations for GitHub and statistics', () => {
    const files = { 'a,b.umr': MISSPELT, 'c.umr': MISSPELT };
    const message = ':maner is not a known role. Did you mean :manner?';
    assert.deepEqual(JSON.parse(run(files, 'check', '--format', 'json', 'c.umr').stdout), [
      { file: 'c.umr', line: 8, column: 5, code: 'unknown-relation', severity: 'error', message },
    ]);
    assert.equal(
      run(files, 'check', '--format', 'github', 'a,b.umr').stdout,
      `::error file=a%2Cb.umr,line=8,col=5,title=unknown-relation::${message}\n`,
    );
    assert.match(run(files, 'check', '--statistics', '.').stdout, /^ +2 +error +unknown-relation\n$/);
  });

  it('goes on past a file that it cannot read', () => {
    const { status, stdout, stderr } = run(
      { 'a.umr': Buffer.from([0xff, 0xfe, 0x28]), 'b.umr': MISSPELT },
      'check',
      '.',
    );
    assert.equal(status, 2);
    assert.match(stderr, /a\.umr: it is not UTF-8/);
    assert.match(stdout, /^b\.umr:8:5/);
  });

  it('prints the same on several threads', () => {
    const files = Object.fromEntries(
      Array.from({ length: 60 }, (_, at) => [`${at}.umr`, (at % 2 ? MISSPELT : OLD).repeat(40)]),
    );
    const cwd = folderWith(files);
    assert.deepEqual(umr(['check', '--threads', '2', '.'], { cwd }), umr(['check', '--threads', '1', '.'], { cwd }));
  });
});

describe('the project file', () => {
  it('sets the profile and levels for the folders below it, and --profile wins', () => {
    const files = {
      'umr.json': '{ "profile": "strict", // ours\n "checks": { "unaligned-token": "hint" }, }',
      'texts/a.umr': CLEAN,
    };
    assert.deepEqual(codes(files, 'texts'), ['hint unaligned-token']);
    assert.deepEqual(codes({ ...files, 'umr.json': '{ "profile": "strict" }' }, '--profile', 'default', 'texts'), []);
  });

  it("adds a project's roles, values and frames", () => {
    const project = {
      roles: {
        ':evidence': { meaning: 'How it is known.', values: { seen: 'By sight.' } },
        ':aspect': { meaning: 'Aspect.', values: { iterative: 'Again and again.' } },
      },
      rolesets: { 'sled-01': { meaning: 'Ride a sled.', arguments: { ':ARG0': 'the rider' } } },
    };
    const inProject = (graph) => codes({ 'umr.json': JSON.stringify(project), 'a.umr': sentence(1, graph) }, '.');
    assert.deepEqual(inProject('(s1s / sled-01 :ARG0 (s1k / kid) :evidence seen :aspect iterative)'), []);
    assert.deepEqual(inProject('(s1s / sled-01 :ARG1 (s1k / kid) :evidence heard :aspect state)'), [
      'warning unknown-argument',
      'error unexpected-value',
    ]);
  });

  for (const [text, cause] of [
    ['{\n"profile": "strict"\n"checks": {}}', /umr\.json, line 3: this is not valid JSON: comma expected/],
    ['{\n"profile": "harsh"}', /line 2: profile: .*"default"\|"strict"/],
    ['{\n\n"profil": "strict"}', /line 3: .*"profil"/],
    ['{"checks": {"cycel": "off"}}', /no check "cycel"\. The nearest is "cycle"/],
    ['{"roles": {"evidence": {"meaning": ""}}}', /A role begins with a colon/],
    ['{"frames": "missing"}', /Cannot read the frames in .*missing: there is no such file or folder/],
  ]) {
    it(`is refused, once, with ${cause}`, () => {
      const { status, stderr } = run({ 'umr.json': text, 'a.umr': CLEAN, 'b.umr': CLEAN }, 'check', '.');
      assert.equal(status, 2);
      assert.match(stderr, cause);
      assert.equal(stderr.match(/^umr: /gm).length, 1);
    });
  }
});

describe('umr fix and umr format', () => {
  it('print the result, and leave the file alone unless asked to write', () => {
    const cwd = folderWith({ 'a.umr': `\ufeff${OLD}` });
    const fixed = OLD.replace(':poss', ':possessor');
    assert.equal(umr(['fix', 'a.umr'], { cwd }).stdout, fixed);
    const diff = umr(['fix', '--diff', 'a.umr'], { cwd });
    assert.equal(diff.status, 1);
    assert.match(diff.stdout, /^- {4}:poss \(s1k \/ kid\)\)\n\+ {4}:possessor/m);
    assert.equal(readFileSync(join(cwd, 'a.umr'), 'utf8'), `\ufeff${OLD}`);
    assert.equal(umr(['fix', '--write', 'a.umr'], { cwd }).status, 0);
    assert.equal(readFileSync(join(cwd, 'a.umr'), 'utf8'), `\ufeff${fixed}`);
  });

  it('print a diff that gives the fixed text', () => {
    const input = (OLD + CLEAN.replaceAll('s1', 's2').replace('snt1', 'snt2').replace('dog)', 'dog) ')).trimEnd();
    assert.equal(applyPatch(input, umr(['fix', '--diff', '-'], { input }).stdout), umr(['fix', '-'], { input }).stdout);
  });

  it('cope with a very long text that is not annotation', () => {
    const files = { 'a.umr': 'Speaker: some words \nand more\n\n'.repeat(70_000) };
    assert.equal(run(files, 'check', '.').status, 0);
    assert.equal(run(files, 'fix', '.').stdout, '# Speaker: some words\n# and more\n'.repeat(70_000));
  });

  it('never apply a guess', () => {
    assert.equal(run({ 'a.umr': MISSPELT }, 'fix', 'a.umr').stdout, MISSPELT);
  });

  it('list the files that are not formatted', () => {
    const cwd = folderWith({ 'a.umr': CLEAN, 'b.umr': CLEAN.replace(' / ', '/') });
    assert.deepEqual(umr(['format', '--check', '.'], { cwd }), { status: 1, stdout: 'b.umr\n', stderr: '' });
    umr(['format', '--write', '.'], { cwd });
    assert.equal(readFileSync(join(cwd, 'b.umr'), 'utf8'), CLEAN);
  });
});
