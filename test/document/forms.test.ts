import assert from 'node:assert/strict';
import { Document } from '../../server/src/document/document';
import { alignedWords } from '../../server/src/graph/nodes';
import { triplesOf } from '../../server/src/graph/triples';

const sentencesOf = (text: string, dialect: 'amr' | 'umr' = 'amr') => {
  const document = new Document(text, dialect);
  assert.equal(document.text, text);
  const sentences = document.blocks.map((block) => block.sentence).filter((sentence) => sentence.isSentence);
  assert.deepEqual(
    sentences.flatMap((sentence) => sentence.syntax.problems),
    [],
  );
  return sentences;
};

describe('file forms', () => {
  it('reads bare graphs, with or without blank lines between them', () => {
    const tops = sentencesOf('(a / ash)\n(b / birch\n  :mod (o / old))\n\n\n(c / cedar)').map(({ top }) => top.concept);
    assert.deepEqual(tops, ['ash', 'birch', 'cedar']);
  });

  it('reads several fields on one line, under a title', () => {
    const [sentence, ...rest] = sentencesOf(
      'Trees, draft 2\n\n# ::id t.1 ::date 2024-01-02\n# ::snt Ash :: tree\n(a / ash)\n',
    );
    assert.deepEqual(
      [sentence.id, sentence.field('date').text, sentence.text, rest],
      ['t.1', '2024-01-02', 'Ash :: tree', []],
    );
  });

  it('keeps a sentence that has no graph apart from the next', () => {
    const sentences = sentencesOf('# ::snt One\n\n# ::id 2\n# ::snt Two\n(t / two)\n');
    assert.deepEqual(
      sentences.map(({ text, top }) => [text, top?.concept]),
      [
        ['One', undefined],
        ['Two', 'two'],
      ],
    );
  });

  it('counts alignment marks from 0', () => {
    const [sentence] = sentencesOf('# ::tok Oars float\n(f / float-01~e.1 :ARG1~e.0 (o / oar~e.0) :quant 2~e.0)');
    assert.deepEqual(
      sentence.nodes.map((node) => alignedWords(sentence, node)),
      [[1], [0]],
    );
    assert.deepEqual(triplesOf(sentence).slice(2), [
      ['f', ':ARG1', 'o'],
      ['f', ':quant', '2'],
    ]);
  });

  it('turns inverse roles round, but not :consist-of', () => {
    const [sentence] = sentencesOf('(r / raft :consist-of (l / log) :ARG1-of (b / build-01) :consist (f / fleet))');
    assert.deepEqual(triplesOf(sentence).slice(4), [
      ['r', ':consist-of', 'l'],
      ['b', ':ARG1', 'r'],
      ['f', ':consist-of', 'r'],
    ]);
  });

  it('reads a UMR-Writer export, with its header and its trailing source text', () => {
    const text = `user name: ann\nfile language: english\n\n# :: snt1\t:: snt1 Gulls cry .\n# sentence level graph:
(s1c / cry-03 :ARG0 (s1g / gull))\n\n# alignment:s1c: 2-2\ns1g: -1--1\n\n# document level annotation:
(s1s0 / sentence :modal ((AUTH :FullAff s1c)))\n\n# Source File: \nGulls cry . (loudly\n`;
    const [sentence, ...rest] = sentencesOf(text, 'umr');
    assert.deepEqual([sentence.number, sentence.words, rest], [1, ['Gulls', 'cry', '.'], []]);
    assert.deepEqual(
      sentence.nodes.map((node) => alignedWords(sentence, node)),
      [[1], []],
    );
    assert.equal(sentence.relations[0].target, 's1c');
  });

  it('loses no graph under a comment that only looks like the end of an export', () => {
    const text = '# Source File: trees.txt\n(a / ash)\n\n# ::id 2\n# Source File: b.txt\n(b / birch)\n\n(c / cedar)\n';
    assert.deepEqual(
      sentencesOf(text).map(({ top }) => top.concept),
      ['ash', 'birch', 'cedar'],
    );
  });

  it('reads any script, gloss lines and odd concepts', () => {
    const text = `${'#'.repeat(80)}\n# :: snt1\nWords:\t船 ’ání\nMorpheme Gloss (en): boat say\n\n# sentence level graph:
(s1x / 船 :mod (s1a / ’ání) :mod (s1r / #Rcp) :mod (s1s / and/or) :time 23:45)\n`;
    const [sentence] = sentencesOf(text, 'umr');
    assert.deepEqual(
      sentence.nodes.map((node) => node.concept),
      ['船', '’ání', '#Rcp', 'and/or'],
    );
    assert.equal(sentence.line('Morpheme Gloss (en)').text, 'boat say');
  });

  it('reads decomposed accents as composed ones', () => {
    const [sentence] = sentencesOf('# ::snt cafe\u0301\n(e\u0301 / cafe\u0301 :mod (o / old :domain \u00e9))');
    assert.deepEqual([sentence.top.concept, sentence.words, sentence.top.references.length], ['café', ['café'], 1]);
  });
});
