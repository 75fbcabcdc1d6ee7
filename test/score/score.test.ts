import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Sentence } from '../../server/src/graph/sentence';
import { makeTop } from '../../server/src/rewrite/move';
import { smatch } from '../../server/src/score/smatch';
import { applyEdits } from '../../server/src/text/edits';
import { folderWith, umr } from '../support/cli';
import { SEEDED, sentenceText } from '../support/graphs';

const score = (a: string, b: string, extension = 'amr', ...options: string[]) => {
  const cwd = folderWith({ [`a.${extension}`]: a, [`b.${extension}`]: b });
  return JSON.parse(umr(['score', '--format', 'json', ...options, `a.${extension}`, `b.${extension}`], { cwd }).stdout);
};

describe('umr score', () => {
  it('lists the differing triples, worst sentence first', () => {
    const result = score(
      '(d / dog)\n\n(r / row-01 :ARG0 (g / girl) :polarity -)',
      '(x / dog)\n\n(y / row-01 :ARG0 (z / boy))',
    );
    assert.deepEqual([result.smatch.matched, result.smatch.inA, result.smatch.inB], [5, 7, 6]);
    const [worst] = result.sentences;
    assert.equal(worst.sentence, '2');
    assert.deepEqual(worst.onlyInA, [
      ['g', ':instance', 'girl'],
      ['r', ':polarity', '-'],
    ]);
    assert.deepEqual(worst.onlyInB, [['z', ':instance', 'boy']]);
  });

  it('pairs sentences by id, and says which are missing', () => {
    const result = score('# ::id b\n(b / boat)\n\n# ::id c\n(c / cove)', '# ::id a\n(a / ash)\n\n# ::id b\n(b / boat)');
    assert.equal(result.smatch.matched, 2);
    assert.deepEqual(result.warnings, ['Sentence c is missing from B.', 'Sentence a is missing from A.']);
  });

  it('scores aspect, alignment and document relations through the pairing of nodes', () => {
    const a = readFileSync('examples/harbour.umr', 'utf8');
    const b = a
      .replaceAll('s1r', 's1z')
      .replace('performance', 'activity')
      .replace('s1h: 7-7', 's1h: 6-7')
      .replace('(s2w :after s2r)', '(s2r :before s2w)')
      .replace('neutral-affirmative', 'full-negative');
    const { aspect, alignment, documentRelations } = score(a, b, 'umr');
    assert.deepEqual(
      [aspect, alignment, documentRelations].map(({ matched, inA }) => [matched, inA]),
      [
        [2, 3],
        [7, 8],
        [7, 8],
      ],
    );
  });

  it('pairs sentences without ids by their words, and says where those differ', () => {
    const sentence = (text: string) => `# ::snt ${text}\n(x / ${text.toLowerCase()})\n\n`;
    const result = score(['Ash', 'Elm', 'Oak'].map(sentence).join(''), ['Ash', 'Oak'].map(sentence).join(''));
    assert.deepEqual([result.smatch.recall, result.warnings], [1, ['Sentence 2 is missing from B.']]);
    assert.deepEqual(score(sentence('Ash'), sentence('Elm')).warnings, ['Sentence 1 has other words in A than in B.']);
  });

  it('tells twin nodes apart by their words', () => {
    const twins = (x: number, y: number) =>
      `# :: snt1\nWords: cat cat\n(s1a / and :mod (s1x / cat) :mod (s1y / cat))\n# alignment:\ns1x: ${x}-${x}\ns1y: ${y}-${y}\n`;
    assert.equal(score(twins(1, 2), twins(2, 1), 'umr').alignment.f1, 1);
  });

  it('leaves out the roles that it is told to', () => {
    assert.equal(score('(c / city :wiki "Oslo")', '(c / city :wiki -)', 'amr', '--ignore', 'wiki').smatch.f1, 1);
  });

  it('finds every triple of a graph that is written from another top', () => {
    fc.assert(
      fc.property(sentenceText('amr'), (text) => {
        const a = new Sentence(text, 'amr');
        const b = new Sentence(applyEdits(text, makeTop(a, a.nodes.at(-1))), 'amr');
        const { matched, inA } = smatch(a, b);
        assert.ok(matched >= inA - 1);
      }),
      SEEDED,
    );
  });
});
