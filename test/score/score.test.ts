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

  it('gives one score alone, with the same figures and warnings', () => {
    const a = readFileSync('examples/harbour.umr', 'utf8');
    const b = a.slice(0, a.lastIndexOf('#'.repeat(80))).replace('performance', 'activity');
    const all = score(a, b, 'umr');
    assert.equal(all.warnings.length, 1);
    for (const name of ['smatch', 'jumatch', 'ancast'])
      assert.deepEqual(score(a, b, 'umr', '--only', name), { [name]: all[name], warnings: all.warnings });

    const cwd = folderWith({ 'a.umr': a, 'b.umr': b, 'empty.umr': '' });
    const { stdout } = umr(['score', '--only', 'smatch', 'a.umr', 'b.umr'], { cwd });
    assert.match(stdout, /^Smatch +F1 0\.\d+ .*\nSentence .* is missing from B\.\n$/);
    assert.match(
      umr(['score', '--only', 'jumatch', 'empty.umr', 'empty.umr'], { cwd }).stderr,
      /Neither .* has a graph/,
    );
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

  const harbour = readFileSync('examples/harbour.umr', 'utf8');

  // The expected figures are those of compare_umr.pl and ancast.
  it('gives juːmæʧ and AnCast++, with each layer apart', () => {
    const other = harbour
      .replace('row-01', 'row-02')
      .replace(':goal', ':place')
      .replace('s1g: 4-4', 's1g: 3-3')
      .replace('(s2w :after s2r)', '(s2w :overlap s2r)')
      .replace('neutral-affirmative', 'full-negative')
      .replace('(s1p :same-entity s2p)', '(s1g :same-entity s2p)');
    const { jumatch, ancast } = score(other, harbour, 'umr');
    const figures = ({ f1, sentence, modal, temporal, coreference }: typeof ancast) =>
      [f1, sentence.f1, modal.f1, temporal.f1, coreference.f1].map((figure) => figure.toFixed(3)).join(' ');
    assert.equal(figures(jumatch), '0.758 0.792 0.800 0.667 0.000');
    assert.equal(figures(ancast), '0.767 0.923 0.750 0.571 0.000');
  });

  it('counts neither case nor old spellings', () => {
    const old = harbour
      .replaceAll(':aspect state', ':Aspect State')
      .replaceAll(':refer-number singular', ':ref-number Singular')
      .replaceAll('author :full-affirmative', 'AUTH :FullAff')
      .replace('document-creation-time', 'DCT')
      .replace('/ harbour', '/ Harbour');
    const result = score(old, harbour, 'umr');
    for (const name of ['smatch', 'jumatch', 'ancast', 'aspect', 'documentRelations']) assert.equal(result[name].f1, 1);
  });

  it('says that a layer is absent, and gives it no figure', () => {
    const bare = harbour.replace(/\n +:coref .*/, ')');
    const { jumatch, ancast } = score(bare, harbour, 'umr');
    for (const { coreference } of [jumatch, ancast])
      assert.deepEqual([coreference.absentFrom, coreference.f1], ['A', null]);
    const cwd = folderWith({ 'a.umr': harbour, 'b.umr': bare });
    assert.match(umr(['score', 'a.umr', 'b.umr'], { cwd }).stdout, /^ {2}coreference +absent from B$/m);
  });

  it('compares the files of two folders by name', () => {
    const other = harbour.replace('/ guest', '/ host');
    const files = {
      'a/x/1.umr': harbour,
      'b/x/1.umr': harbour,
      'a/2.umr': other,
      'b/2.umr': harbour,
      'b/3.umr': other,
    };
    const result = JSON.parse(umr(['score', '--format', 'json', 'a', 'b'], { cwd: folderWith(files) }).stdout);
    assert.deepEqual([result.jumatch.matched, result.jumatch.inA], [65, 66]);
    assert.equal(result.sentences[0].file, '2.umr');
    assert.deepEqual(result.warnings, ['3.umr is missing from A, and is not scored.']);
  });

  const star = (size: number) =>
    `(s1a / and ${Array.from({ length: size }, (_, at) => `:mod (s1x${at} / dog)`).join(' ')})`;

  it('refuses a graph past its limit', () => {
    const { status, stderr } = umr(['score', 'a.amr', 'a.amr'], { cwd: folderWith({ 'a.amr': star(5000) }) });
    assert.equal(status, 2);
    assert.match(stderr, /has 5001 nodes, and graphs of up to 400/);
  });

  it('leaves out only the score whose limit is passed', () => {
    const { smatch, jumatch, ancast, warnings } = score(star(120), star(120), 'umr');
    assert.deepEqual([smatch.f1, jumatch, ancast.f1], [1, null, 1]);
    assert.match(warnings[0], /juːmæʧ is left out/);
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
