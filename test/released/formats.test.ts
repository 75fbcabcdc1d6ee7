import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { folderWith, umr } from '../support/cli';
import { useEditor } from '../support/server';

/** As version 0.1.0 wrote it. Never regenerate it. */
const CONVERTED = readFileSync('test/released/converted.umr', 'utf8');

describe('what version 0.1.0 stored', () => {
  const session = useEditor();

  it('has all its review notes listed', async () => {
    const file = await session.open(CONVERTED, 'umr');
    const { items } = await session.editor.connection.sendRequest('umr/review', { uri: file.uri });
    assert.deepEqual(
      new Set(items.map(({ label, description }) => `${label}: ${description}`)),
      new Set([
        'sail-01 :companion dog: 43%, or :instrument, :manner',
        'sail-01 :aspect performance: 58%, or endeavor, habitual, state',
        'have-mod-91: 60%, or have-role-91, identity-91',
        'freeze-01 :aspect state: 26%, or not an event',
        'open-01 :modal-strength full-negative: 60%, or neutral-negative',
      ]),
    );
  });

  it('has a note of each form settled', async () => {
    const choose = async (at: string, title: RegExp) =>
      (await session.open(CONVERTED.replace(at, `‸${at}`), 'umr')).choose(title);
    assert.match(await choose('have-mod-91\n', /to have-role-91 \(23%\)/), /\/ have-role-91[^]*:ARG3 \(s1c \/ cook/);
    assert.match(await choose(':companion (', /to :instrument/), /:instrument \(s1d \/ dog/);
    const turnedDown = await (
      await session.open(CONVERTED.replace(/(?<=\(s2f \/ freeze-01\s+):aspect/, '‸$&'), 'umr')
    ).choose(/Not an event/);
    assert.match(turnedDown, /\(s2f \/ freeze-01\)/);
    assert.equal(umr(['convert', '-'], { input: turnedDown }).stdout, turnedDown);
  });

  it('can have a sentence accepted, though it has no status', async () => {
    const accepted = await (await session.open(CONVERTED.replace('(s1a /', '‸(s1a /'), 'umr')).run('acceptSentence');
    assert.equal(
      accepted,
      CONVERTED.replace(/^# review: s1.*\n/gm, '').replace('(s1a /', '# status: accepted\n(s1a /'),
    );
  });

  it('is not changed by a second conversion', () => {
    assert.equal(umr(['convert', '-'], { input: CONVERTED }).stdout, CONVERTED);
  });

  it('has its ::decided lines respected', () => {
    const input = '# ::snt We sailed from the quay.\n# ::decided s :source q\n(s / sail-01 :source (q / quay))\n';
    assert.match(umr(['roles', '-'], { input }).stderr, /No split role is left/);
    const { stdout } = umr(['convert', '-'], { input });
    assert.match(stdout, /:source \(s1q \/ quay\)/);
    assert.doesNotMatch(stdout, /decided|review.*:source/);
  });

  it('has its project file and its pattern file applied', () => {
    const cwd = folderWith({
      'umr.json': `{
        "profile": "default", "language": "eng", "checks": { "review": "off" },
        "roles": { ":evidence": { "meaning": "How the speaker knows.", "values": { "seen": "By sight." } } },
        "concepts": { "deity": { "meaning": "A named god.", "roles": [":name"] } },
        "rolesets": { "sled-01": { "meaning": "Go by sled.", "arguments": { ":ARG0": "the rider" } } },
      }`,
      'umr-patterns.json': `{
        "skeletons": { "time": { "amr": "(v1 / V1 :time (v2 / V2))", "umr": "(v1 / V1 :temporal (i / instant :op1 (v2 / V2)))" } },
        "constructions": [{ "name": "the moment", "patterns": [{ "subordinator": "the moment" }], "senses": ["time"] }],
      }`,
      'a.umr': CONVERTED.replace('(s1d / dog', '(s1d / dog :evidence seen'),
      'a.txt': 'She called the moment she landed.',
    });
    assert.doesNotMatch(umr(['check', 'a.umr'], { cwd }).stdout, /review|:evidence/);
    assert.match(umr(['draft', 'a.txt'], { cwd }).stdout, /:temporal \(s1i \/ instant\s+:op1 \(s1l \/ land-01/);
  });
});
