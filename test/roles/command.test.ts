import assert from 'node:assert/strict';
import { folderWith, umr } from '../support/cli';

const FILE = `# A title

# ::id trip.1
# ::snt I walked to the old harbour.
(w / walk-01 :ARG0 (i / i)
   :destination (h / harbour :mod (o / old)))

# ::snt So we left.
(c / cause-01 :ARG1 (l / leave-11 :ARG0 (w / we)))
`;

describe('umr roles', () => {
  const json = (input: string, env = {}) => {
    const result = umr(['roles', '--format', 'json', '-'], { input, env });
    return { ...result, proposals: JSON.parse(result.stdout) };
  };

  it('prints every decision as JSON, best candidate first', () => {
    const { status, proposals } = json(FILE);
    assert.equal(status, 0);
    assert.deepEqual(
      proposals.map((p) => [p.sentence, p.line, p.head, p.role, p.tail, p.candidates[0].role, p.basis]),
      [
        ['trip.1', 6, 'w', ':destination', 'h', ':goal', 'model'],
        ['trip.1', 6, 'h', ':mod', 'o', ':mod', 'rules'],
        ['2', 9, 'l', 'cause-01', null, ':reason', 'model'],
      ],
    );
    assert.deepEqual(json(`\ufeff${FILE.trimEnd().replaceAll('\n', '\r\n')}`).proposals, proposals);
  });

  it('lists only the real decisions as text', () => {
    const { stdout } = umr(['roles', 'a.amr'], { cwd: folderWith({ 'a.amr': FILE }) });
    assert.match(stdout, /^a\.amr:6: w :destination h -> :goal >?\d+%, :recipient <?\d+%\n {2}\S/);
    assert.doesNotMatch(stdout, /:mod/);
  });

  it('carries on with the rules when the models are missing, and says so once', () => {
    const { status, stderr, proposals } = json(FILE, { UMR_MODELS: folderWith({}) });
    assert.equal(status, 0);
    assert.equal(stderr.match(/is missing/g).length, 1);
    assert.deepEqual(new Set(proposals.map((p) => p.basis)), new Set(['rules']));
  });

  it('reports a broken graph and still ranks the others', () => {
    const { status, stderr, proposals } = json(`(a / ask-01 :ARG0 (b / boy)\n\n${FILE}`);
    assert.equal(status, 1);
    assert.match(stderr, /:1: .*may be missed/);
    assert.equal(proposals.length, 3);
  });
});
