import assert from 'node:assert/strict';
import { block, useEditor } from '../support/server';

describe('completion', () => {
  const { open } = useEditor();
  const labels = async (text: string, language = 'umr') =>
    (await (await open(text, language)).completions()).map(({ label }) => label);
  const sentence = (graph: string, alignment = 's1s: 3-3', document = '') =>
    block(1, 'The gulls saw Nora Lund', graph, alignment, document);

  it("offers a frame's free arguments first, with their meanings", async () => {
    const items = await (await open(sentence('(s1h / have-place-91 :ARG1 (s1g / gull) :‸)'), 'umr')).completions();
    assert.deepEqual(
      items.slice(0, 2).map(({ label }) => label),
      [':ARG2', ':aspect'],
    );
    assert.ok(items[0].detail.length > 3);
  });

  it("offers each dialect's own roles, and the next :op", async () => {
    const amr = await labels('(a / and :op1 (b / boat) :‸)', 'amr');
    assert.equal(amr[0], ':op2');
    assert.deepEqual([amr.includes(':location'), amr.includes(':place')], [true, false]);
  });

  it('inserts a value without quotes', async () => {
    assert.match(await (await open(sentence('(s1s / see-01 :aspect ‸)'), 'umr')).complete('state'), /:aspect state\)/);
  });

  it('brings a new node with its variable, brackets and alignment line', async () => {
    const file = await open(sentence('(s1s / see-01\n    :ARG0 gu‸)'), 'umr');
    assert.equal(await file.complete('gull'), sentence('(s1s / see-01\n    :ARG0 (s1g / gull))', 's1s: 3-3\ns1g: 2-2'));
  });

  it('does the same inside brackets that the editor has closed', async () => {
    const file = await open(sentence('(s1s / see-01 :ARG0 (gu‸))'), 'umr');
    assert.equal(await file.complete('gull'), sentence('(s1s / see-01 :ARG0 (s1g / gull))', 's1s: 3-3\ns1g: 2-2'));
  });

  it('makes a named entity of capitalised words', async () => {
    const file = await open(sentence('(s1s / see-01 :ARG1 ‸)'), 'umr');
    const entity = '(s1p / person :name (s1n / name :op1 "Nora" :op2 "Lund"))';
    assert.equal(
      await file.complete('person "Nora Lund"'),
      sentence(`(s1s / see-01 :ARG1 ${entity})`, 's1s: 3-3\ns1p: 4-5\ns1n: 0-0'),
    );
  });

  it('still offers a word once it has been typed in full', async () => {
    assert.ok((await labels(sentence('(s1s / see-01 :ARG1 Nora‸)'))).includes('person "Nora Lund"'));
    assert.ok((await labels(block(1, 'Yesterday Nora rowed', '(s1r / row-01 :ARG0 ‸)'))).includes('person "Nora"'));
  });

  it("starts an empty graph from a word's sense", async () => {
    assert.equal(await (await open(sentence('‸', ''), 'umr')).complete('see-01'), sentence('(s1s / see-01)'));
  });

  it('leaves out words that have a node, and offers variables in scope', async () => {
    const offered = await labels(sentence('(s1s / see-01 :ARG0 (s1g / gull) :ARG1 ‸)', 's1s: 3-3\ns1g: 2-2'));
    assert.deepEqual(
      [offered.includes('gull'), offered.includes('s1g'), offered.includes('date-entity')],
      [false, true, true],
    );
  });

  it('offers inverses, and nothing where a node already stands', async () => {
    assert.ok((await labels('(p / person :ARG0-‸)', 'amr')).includes(':ARG0-of'));
    assert.ok((await labels('(p / person :part-‸)', 'amr')).includes(':part-of'));
    assert.deepEqual(await labels(sentence('(s1s / see-01 :ARG0 ‸(s1g / gull))')), []);
  });

  it('keeps an apostrophe that is a letter', async () => {
    assert.ok((await labels(block(1, "'oh hi3e'", '‸'))).includes("'oh"));
  });

  it('still answers when the user types on while the parser is at work', async () => {
    const file = await open(block(1, 'Terns dived quickly', 'd‸'), 'umr');
    const answer = file.completions();
    file.type('i');
    assert.ok((await answer).some(({ label }) => label.startsWith('dive')));
  });

  it('offers the words of any language', async () => {
    assert.match(
      await (await open(block(2, '海鸥 睡 了', '‸'), 'umr')).complete('海鸥'),
      /\(s2x \/ 海鸥\)[^]*s2x: 1-1/,
    );
  });

  it('follows the parts of a document relation', async () => {
    const inDocument = (text: string) => labels(sentence('(s1s / see-01)', 's1s: 3-3', `(s1s0 / sentence ${text})`));
    assert.deepEqual(await inDocument(':‸'), [':temporal', ':modal', ':coref']);
    assert.deepEqual((await inDocument(':modal ((‸))')).slice(0, 3), ['s1s', 'root', 'author']);
    assert.ok((await inDocument(':temporal ((s1s :‸))')).includes(':overlap'));
    assert.ok((await inDocument(':temporal ((s1s :after ‸))')).includes('document-creation-time'));
  });

  it('keeps quiet in sentences, comments and strings', async () => {
    for (const text of ['# ::snt Note:‸\n(n / note)', '(n / name :op1 "a:‸")', '(n / note # see :‸\n)']) {
      assert.deepEqual(await labels(text, 'amr'), []);
    }
  });
});
