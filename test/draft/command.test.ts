import assert from 'node:assert/strict';
import { readConllu } from '../../server/src/language/conllu';
import { folderWith, umr } from '../support/cli';
import { skeletonOf } from './support';

const jsonLines = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('umr skeleton', () => {
  it('prints a JSON line for each line, with offsets into it, and the graphs that a draft has', async () => {
    const text = '🚣 Since the oven was broken, we ordered a pizza and ate it.';
    const { status, stdout } = umr(['skeleton', '--format', 'json', '-'], { input: `\ufeffIt rains.\r\n\r\n${text}` });
    const [simple, blank, complex] = jsonLines(stdout);
    assert.equal(status, 0);
    assert.deepEqual([simple.text, simple.links, blank.amr], ['It rains.', [], '']);
    assert.equal(complex.links.length, 1);
    assert.deepEqual(complex.links[0].subordinator, { start: 3, end: 8, text: 'Since' });
    assert.equal(complex.amr, (await skeletonOf(text)).graph);
    assert.ok(umr(['draft', '-'], { input: `It rains.\n\n${text}` }).stdout.includes(complex.umr));
  });

  it('writes a UMR file that passes the checks, and names a line that is not English', () => {
    const input = 'We left because it rained.\nDer Hund schläft, weil er müde ist.\nShe smiled.\n';
    const { status, stdout, stderr } = umr(['skeleton', '--dialect', 'umr', '-'], { input });
    assert.equal(status, 1);
    assert.match(stderr, /^-:2: This does not look like English/);
    assert.match(stdout, /\(s3s \/ smile-01/);
    assert.equal(umr(['check', '-'], { input: stdout }).status, 0);
  });

  it('keeps the given tokens in one tree', () => {
    const forms = ['We', "can't", 'stay', '.', 'Go', '!'];
    const { stdout } = umr(['skeleton', '--format', 'conllu', '--tokenized', '-'], { input: forms.join(' ') });
    const [{ words }] = readConllu(stdout);
    assert.deepEqual(
      words.map(({ form }) => form),
      forms,
    );
    assert.equal(words.filter(({ relation }) => relation === 'root').length, 1);
  });

  it('reads the folder’s patterns, and stops at a fault in them', () => {
    const patterns = (sense: string) => `{"constructions": [\n{"name": "the moment", "senses": ["${sense}"]}]}`;
    const run = (sense: string) =>
      umr(['skeleton', '--bare', '-'], {
        input: 'She called the moment she landed.',
        cwd: folderWith({ 'umr-patterns.json': patterns(sense) }),
      });
    assert.match(run('time').stdout, /\(v1 \/ V1\s+:time \(v2 \/ V2\)\)/);
    const { status, stderr } = run('tiem');
    assert.equal(status, 2);
    assert.match(stderr, /umr-patterns\.json:2: /);
  });

  it('names a missing model', () => {
    const { status, stderr } = umr(['skeleton', '-'], { input: 'It rains.', env: { UMR_MODELS: folderWith({}) } });
    assert.equal(status, 2);
    assert.match(stderr, /^umr: The model file .* is missing/);
  });
});
