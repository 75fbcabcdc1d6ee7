import assert from 'node:assert/strict';
import { umr } from './support/cli';
import { block } from './support/server';

describe('umr search beyond the sentence graph', () => {
  const glosses = 'Morphemes: perro -s ladra -ron\nMorpheme Gloss (en): dog -PL bark -PST.3PL\n\n';
  const relations = ':temporal ((DCT :Before s2s)) :coref ((s1p :same-entity s2t))';
  const input =
    block(1, 'perros ladraron', '(s1l / ladrar :ARG0 (s1p / perro))', 's1l: 2-2').replace('\n\n', `\n${glosses}`) +
    block(2, 'pararon', '(s2s / parar :ARG0 (s2t / thing))', '', `(s2s0 / sentence ${relations})`);
  const found = (pattern: string) =>
    JSON.parse(umr(['search', '--format', 'json', pattern, '-'], { input }).stdout).map(({ graph }) => graph);

  it('finds a relation by the concepts of its ends, across sentences', () =>
    assert.deepEqual(
      [found('(perro :same-* *)'), found('(thing :same-entity *)')],
      [['(perro :same-entity thing)'], []],
    ));
  it('finds a relation by its role alone, in any spelling', () =>
    assert.deepEqual(found(':before'), ['(document-creation-time :before parar)']));
  it('finds a part of a gloss', () =>
    assert.deepEqual([found('gloss:pst'), found('gloss:PL')], [['ladraron: bark -PST.3PL'], ['perros: dog -PL']]));
});
