import assert from 'node:assert/strict';
import { readUserPatterns } from '../../server/src/predict/clause-links/patterns/user-patterns';
import { blockOf, graphOf, linksOf } from './support';

const file = (construction: object) => JSON.stringify({ constructions: [construction] }, null, 1);

describe('a user’s patterns', () => {
  const text = 'She called the moment she landed.';

  it('need only a name and a sense', async () => {
    const { constructions } = readUserPatterns(file({ name: 'the moment', senses: ['time'] }));
    assert.deepEqual(await linksOf(text), []);
    assert.deepEqual(await linksOf(text, { constructions }), ['the moment: time(called, landed)']);
  });

  it('replace a built-in construction, with a skeleton of their own', async () => {
    const senses = [{ relation: 'cause', amr: '(v1 / V1 :cause (v2 / V2))' }];
    const { constructions } = readUserPatterns(file({ name: 'because', senses }));
    const graph = await graphOf('We left because it rained.', { constructions, bare: true });
    assert.equal(graph, '(v1 / V1 :cause (v2 / V2))');
  });

  it('replace the usual skeleton of a relation in their own constructions', async () => {
    const skeletons = { time: { amr: '(v1 / V1 :time (i / instant :op1 (v2 / V2)))' } };
    const source = JSON.stringify({ skeletons, constructions: [{ name: 'the moment', senses: ['time'] }] });
    assert.match(await graphOf(text, readUserPatterns(source)), /:time \(i \/ instant :op1/);
  });

  it('may give UMR a shape of its own', async () => {
    const senses = [{ relation: 'time', amr: '(v1 / V1 :time (v2 / V2))', umr: '(v1 / V1 :other-role (v2 / V2))' }];
    const { constructions } = readUserPatterns(file({ name: 'the moment', senses }));
    assert.match(await graphOf(text, { constructions, dialect: 'umr' }), /:other-role \(l \/ land-01/);
  });

  it('keep their other readings in a review note', async () => {
    const { constructions } = readUserPatterns(file({ name: 'the moment', senses: ['time', 'contrast'] }));
    const block = await blockOf(text, { constructions, dialect: 'umr' });
    assert.match(block, /\[:temporal 50% \| :ARG1-of contrast-91 :ARG2 50%\] s1l/);
  });

  it('may have a byte-order mark, CRLF, comments and trailing commas', () => {
    const source = '\ufeff// ours\r\n{"constructions": [{"name": "the moment", "senses": ["time",]}]}';
    assert.equal(readUserPatterns(source).constructions.length, 1);
  });

  const faults: [source: string, at: string, message: RegExp][] = [
    ['{"constructions": [}', '}', /not valid JSON/],
    ['', '', /not valid JSON/],
    [file({ name: 'café'.normalize('NFD'), senses: ['tiem'] }), '"tiem"', /senses\.0: .*"time"/],
    [file({ name: 'x', senses: [{ relation: 'time' }] }), '{', /senses\.0\.amr: /],
    [file({ name: 'x', senses: ['time'], patterns: [{ V2: { clause: ['gerund'] } }] }), '"gerund"', /"ing"/],
    [file({ name: 'x', senses: ['time'], pattern: [] }), '{', /Unrecognized key: "pattern"/],
    [file({ name: 'x', senses: [{ relation: 'time', amr: '(v1 / V1)' }] }), '"(v1', /V1 and V2 once each/],
    [file({ name: 'x', senses: [{ relation: 'time', amr: '(v1 / V1 :time (v2 / V2)' }] }), '"(v1', /bracket/],
  ];
  for (const [source, at, message] of faults) {
    it(`report ${message}`, () => {
      const { constructions, problems } = readUserPatterns(source);
      assert.deepEqual(constructions, []);
      assert.match(problems[0].message, message);
      assert.ok(source.startsWith(at, problems[0].start));
    });
  }
});
