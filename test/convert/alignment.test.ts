import assert from 'node:assert/strict';
import { alignedWords } from '../../server/src/graph/nodes';
import { Sentence } from '../../server/src/graph/sentence';
import { guessAlignment } from '../../server/src/editor/guess-alignment';
import { block } from '../support/server';
import { convert, converted, firstSentence } from './support';

const positions = (sentence) =>
  Object.fromEntries(
    sentence.nodes.map((node) => [node.variable.slice(2), alignedWords(sentence, node).map((at) => at + 1)]),
  );

describe('alignment', () => {
  it('gives a repeated word to the node whose neighbours are near it', async () => {
    const graph = '(c / chase-01 :ARG1 (a / cat :mod (g / grey)) :ARG0 (b / cat :mod (r / red)))';
    assert.deepEqual(positions(await converted('Red cats chase grey cats', graph)), {
      c: [3],
      a: [5],
      g: [4],
      b: [2],
      r: [1],
    });
  });

  it('finds irregular forms, particles, names, dates and nouns for doers', async () => {
    const graph = `(t / take-off-07 :ARG0 (p / person :ARG0-of (r / row-01)) :ARG1 (h / hat)
      :location (c / city :name (n / name :op1 "Port" :op2 "Elm")) :time (d / date-entity :month 3 :day 4))`;
    const sentence = await converted('Rowers took hats off in Port Elm on March 4th.', graph);
    assert.deepEqual(positions(sentence), { t: [2, 4], p: [1], r: [], h: [3], c: [6, 7], n: [], d: [9, 10] });
  });

  it('follows marks, even against the spelling, and takes them out of the graph', async () => {
    const amr =
      '# ::tok Ada saw a saw\n(s / see-01~e.3 :ARG0~e.2 (p / person :name (n / name :op1 "Ada"~e.0)) :ARG1 (s2 / saw))\n';
    const { text } = await convert(amr);
    assert.deepEqual(positions(firstSentence(text)), { s: [4], p: [1], n: [], s2: [] });
    assert.doesNotMatch(text, /~/);
  });

  it('does not hand the words of a removed node to the one that takes its variable', async () => {
    const sentence = await converted('and anyone rows ,', '(a / and :op2 (r / row-01 :ARG0 (x / anyone)))');
    assert.deepEqual(positions(sentence), { r: [3], x: [2], a: [] });
  });

  it('guesses in any language, around the words that are taken', () => {
    const text = block(
      1,
      'Kočky honí kočky',
      '(s1h / honit-001 :ARG0 (s1k / kočka) :ARG1 (s1k2 / kočka))',
      's1k2: 1-1',
    );
    assert.deepEqual(Object.fromEntries(guessAlignment(new Sentence(text, 'umr'))), { s1h: [1], s1k: [2], s1k2: [0] });
  });
});
