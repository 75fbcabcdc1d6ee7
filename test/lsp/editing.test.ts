import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { block, useEditor } from '../support/server';

const HARBOUR = readFileSync('examples/harbour.umr', 'utf8');

describe('rearranging', () => {
  const { open } = useEditor();

  it('deletes a branch without eating brackets', async () => {
    const file = await open('(w / want-01 :ARG1 (r / rest-01 :pol‸arity -))');
    assert.equal(await file.choose(/^Delete :polarity/), '(w / want-01 :ARG1 (r / rest-01))');
  });

  it('deletes a branch with its alignment lines and its relations in later sentences', async () => {
    const file = await open(HARBOUR, 'umr');
    assert.doesNotMatch(await file.at(':ARG0 (s1p').run('deleteBranch'), /s1p|s1n|:coref/);
    assert.deepEqual(await file.errors(), []);
  });

  it('reifies with the owner and the thing owned in the right arguments, and back', async () => {
    const file = await open('(b / bike :po‸ss (k / kid))');
    assert.match(await file.choose(/^Reify/), /^\(b \/ bike :ARG1-of \(\w \/ (own-01|have-03) :ARG0 \(k \/ kid\)\)\)$/);
    assert.equal(await file.at(':ARG1-of').choose(/^De-reify/), '(b / bike :poss (k / kid))');
  });

  it('offers no inversion of a constant', async () => {
    assert.ok(!(await (await open('(g / gate :m‸od 12)')).actions()).some(({ title }) => /Invert/.test(title)));
  });

  it('makes a node the top, and keeps each node defined before its use', async () => {
    const file = await open(HARBOUR, 'umr');
    assert.match(
      await file.at('rest-01').choose(/^Make rest-01 the top/),
      /\(s2r \/ rest-01\n {4}:ARG1 \(s2p \/ person\n {8}:refer-person[^]*\n {8}:ARG0 s2p\n/,
    );
  });

  it('moves a branch, asking for its role where the old one would not carry over', async () => {
    const file = await open('(s / see-01\n  :ARG0 (i / i)\n  :ARG1 (g / gull)\n  :loc‸ation (p / pier))');
    assert.equal(
      await file.run('moveBranch', 'gull'),
      '(s / see-01\n  :ARG0 (i / i)\n  :ARG1 (g / gull\n    :location (p / pier)))',
    );
    assert.match(await file.at(':ARG0').run('moveBranch', 'gull', 'poss'), /pier\)\n {4}:poss \(i \/ i\)\)\)$/);
  });

  it('closes the gap among the :op roles', async () => {
    const file = await open('(a / and :op1 (x / ash) :o‸p2 (y / elm) :op3 (z / oak))');
    assert.equal(await file.run('deleteBranch'), '(a / and :op1 (x / ash) :op2 (z / oak))');
  });

  it('offers no de-reifying that would lose a negation or a comment', async () => {
    for (const [rest, isOffered] of [
      [':aspect state', true],
      [':modal-strength full-negative', false],
      ['# why\n', false],
    ]) {
      const graph = `(s1r / run-02 :ARG1-of (s1h / have-pl‸ace-91 :ARG2 (s1c / city) ${rest}))`;
      const titles = (await (await open(block(1, 'Run', graph), 'umr')).actions()).map(({ title }) => title);
      assert.equal(
        titles.some((title) => title.startsWith('De-reify')),
        isOffered,
        rest,
      );
    }
  });

  it('wraps a node', async () => {
    assert.equal(
      await (await open('(s / see-01 :ARG1 (g / gu‸ll))')).run('wrapNode', 'and', ':op1'),
      '(s / see-01 :ARG1 (a / and :op1 (g / gull)))',
    );
  });

  it('says why it will not touch a broken graph', async () => {
    const file = await open('(s / see-01 :ARG1 (g / gu‸ll)');
    assert.equal(await file.run('makeTop'), '(s / see-01 :ARG1 (g / gull)');
    assert.match(file.editor.messages[0], /brackets/);
  });
});

describe('words and links', () => {
  const { open } = useEditor();

  it('aligns the selected words to a node, and a node to picked words', async () => {
    const file = await open(
      block(1, 'Nora ‸gave up‸ early', '(s1g / give-up-07 :temporal (s1e / early))', 's1g: 0-0'),
      'umr',
    );
    assert.match(await file.run('align', () => 0), /s1g: 2-3\n/);
    assert.match(await file.at('early)').run('align', () => [0, 3]), /s1g: 2-3\ns1e: 1-1,4-4\n/);
  });

  it('fills in, sorts and prunes the alignment, and keeps what is there', async () => {
    const graph = '(s1s / see-01 :ARG0 (s1g / gull) :ARG1 (s1b / bo‸at))';
    const file = await open(block(1, 'Gulls saw boats', graph, 's1b: 1-1 # sic\ns1z: 0-0\ns1s: 2-2'), 'umr');
    assert.match(await file.run('tidyAlignment'), /# alignment:\ns1s: 2-2\ns1g: (1-1|0-0)\ns1b: 1-1 # sic\n\n/);
  });

  it('turns selected words into a name', async () => {
    const file = await open(block(1, 'We saw ‸Port "Elm"‸', '(s1s / see-01)', 's1s: 2-2'), 'umr');
    const text = await file.run('makeName', 'new entity', 'city', ':ARG1');
    assert.match(
      text,
      /:ARG1 \(s1c \/ city\n +:name \(s1n \/ name :op1 "Port" :op2 "\\"Elm\\""\)\)\)[^]*s1c: 3-4\ns1n: 0-0/,
    );
  });

  it('offers the likeliest antecedent first', async () => {
    const nora = (n) => `(s${n}p / person :name (s${n}n / name :op1 "Nora"))`;
    const file = await open(
      block(1, 'Nora', nora(1)) +
        block(2, 'Someone', '(s2p / person)') +
        block(3, 'Nora', nora(3).replace('per', 'per‸')),
      'umr',
    );
    assert.match(
      await file.run(
        'addCoreference',
        () => 0,
        () => 0,
      ),
      /\(s3s0 \/ sentence\n {4}:coref \(\(s1p :same-entity s3p\)\)\)/,
    );
  });

  it('adds a temporal link to those that are there', async () => {
    const text = await (await open(HARBOUR, 'umr')).at('rest-01').run('addTemporalLink', 'row-01', ':after');
    assert.match(text, /\(s2w :after s2r\)\n {8}\(s1r :after s2r\)\)/);
  });

  it('does not assert the events of a conditional, as an edge or as a node', async () => {
    const event = (head, rest = '') => `(${head} :modal-strength full-affirmative${rest})`;
    const rain = event('s1r / rain-01');
    for (const graph of [
      event('s1g / g‸o-02', ` :condition ${rain}`),
      `(s1h / have-condition-91 :ARG1 ${event('s1g / g‸o-02')} :ARG2 ${rain})`,
    ]) {
      const text = await (await open(block(1, 'Go if it rains', graph), 'umr')).run('addModalRelations');
      assert.match(text, /\(have-condition-91 :full-affirmative s1g\)\s+\(have-condition-91 :full-affirmative s1r\)/);
    }
  });

  it('asserts what happens "even if", but not its condition', async () => {
    const rain = '(s1r / rain-01 :modal-strength full-affirmative)';
    for (const branch of [`:concessive-condition ${rain}`, `:concession (s1e / even-if :op1 ${rain})`]) {
      const graph = `(s1g / g‸o-02 :modal-strength full-affirmative ${branch})`;
      const text = await (await open(block(1, 'Go even if it rains', graph), 'umr')).run('addModalRelations');
      assert.match(text, /\(author :full-affirmative s1g\)[^]*\(have-condition-91 :full-affirmative s1r\)/);
    }
  });

  it('leaves the full stop out of a name in running text', async () => {
    assert.match(await (await open('# ::snt To ‸Paris.\n(c / city)')).run('makeName', 'c / city'), /:op1 "Paris"\)/);
  });

  it('generates modal relations, through the speaker of a quote', async () => {
    const graph =
      '(s1s / say-01 :ARG0 (s1p / person) :modal-strength full-affirmative\n  :ARG1 (s1r / ra‸in-01 :quote s1s :modal-strength partial-negative))';
    const text = await (await open(block(1, 'She said it may not rain', graph), 'umr')).run('addModalRelations');
    assert.deepEqual(text.match(/\(\w+ :[\w-]+ \w+\)/g), [
      '(root :modal author)',
      '(author :full-affirmative s1s)',
      '(author :full-affirmative s1p)',
      '(s1p :partial-negative s1r)',
    ]);
  });
});

describe('sentences', () => {
  const { open } = useEditor();

  it('renumbers everything after an inserted sentence, and again when it is deleted', async () => {
    const file = await open(HARBOUR, 'umr');
    const text = await file.at('Nora rowed').run('insertSentence', "It wasn't far.");
    assert.match(text, /snt2\nIndex: 1 +2 +3 +4 +5\nWords: It was n't far \.\nSentence: It wasn't far\.\n/);
    assert.match(text, /\(s3s0 \/ sentence\n +:temporal \(\(s1r :after s3w\)[^]*snt4/);
    assert.equal(await file.at('It was').run('deleteSentence'), HARBOUR);
  });

  it("drops the relations to a deleted sentence's nodes", async () => {
    const file = await open(HARBOUR, 'umr');
    assert.match(
      await file.at('Nora rowed').run('deleteSentence'),
      /^#+\n# :: snt1\n[^]*:temporal \(\(s1w :after s1r\)\)\n/,
    );
    assert.deepEqual(await file.errors(), []);
  });

  it('moves a sentence, and gives shared relations to the later one', async () => {
    const file = await open(HARBOUR.trimEnd(), 'umr');
    const [, first, second] = (await file.at('She wanted').run('moveSentenceUp')).split('#'.repeat(80));
    assert.doesNotMatch(first, /s2/);
    assert.match(second, /Nora rowed[^]*\(s2r :after s1w\)[^]*:coref \(\(s2p :same-entity s1p\)\)/);
    assert.match(
      await file.at('When the').run('moveSentenceUp'),
      /snt2\n.*\nWords: When[^]*annotation:\n\n\n#{80}\n# :: snt3/,
    );
    assert.deepEqual(await file.errors(), []);
  });

  const person = (n: number, words: string, link = '', variable = `s${n}p`) =>
    block(
      n,
      words,
      `(${variable} / person)`,
      '',
      link && `(s${n}s0 / sentence :coref ((${link} :same-entity ${variable})))`,
    );

  it('keeps a coreference chain whole when its middle is deleted', async () => {
    const text = person(1, 'Nora') + person(2, 'She', 's1p') + person(3, 'Her', 's2p');
    assert.match(await (await open(text, 'umr')).at('She').run('deleteSentence'), /Her[^]*\(s1p :same-entity s2p\)/);
    const branch = await open(text.replace('(s2p / person)', '(s2r / row-01 :ARG0 (s2p / person))'), 'umr');
    assert.match(await branch.at(':ARG0').choose(/^Delete.*links in other sentences/), /\(s1p :same-entity s3p\)/);
  });

  it('never lets a reference to a cut sentence come to mean another node', async () => {
    const text = person(1, 'Nora') + person(3, 'Ivar') + person(4, 'She', 's2p');
    const file = await open(text, 'umr');
    assert.equal(await file.run('renumberSentences'), text);
    assert.match(file.editor.messages[0], /snt4 refers to s2p, which no sentence defines/);
  });

  it('asks which of two copies a later sentence refers to', async () => {
    const file = await open(person(1, 'Nora') + person(1, 'Ivar') + person(2, 'She', 's1p'), 'umr');
    assert.equal(
      await file.run('renumberSentences', () => 0),
      person(1, 'Nora') + person(2, 'Ivar') + person(3, 'She', 's1p'),
    );
  });

  it('keeps the references of two joined documents apart', async () => {
    const file = await open((person(1, 'Nora') + person(2, 'She', 's1p')).repeat(2), 'umr');
    assert.match(await file.run('renumberSentences'), /s1p :same-entity s2p[^]*s3p :same-entity s4p/);
  });

  it('gives variables the number of their sentence, even those that had another', async () => {
    const file = await open(person(2, 'Nora') + person(30, 'Ivar', '', 's3p') + person(4, 'He', 's3p'), 'umr');
    assert.equal(await file.run('renumberSentences'), person(1, 'Nora') + person(2, 'Ivar') + person(3, 'He', 's2p'));
  });

  it('does not move a sentence to where it would run into another', async () => {
    const text = '# ::id 1\n(a / ash)\n\n# ::id 2\n(b / birch)\n# alignment:\n\nWords: cedar\n(c / cedar)\n';
    const file = await open(text);
    assert.equal(await file.at('cedar').run('moveSentenceUp'), text);
    assert.match(file.editor.messages[0], /run together/);
  });

  it('renumbers a document graph that has a slip', async () => {
    const slip = (n) =>
      block(n, 'Nora', `(s${n}p / person)`, '', `(s${n}s0 / sentence) :modal ((author :unspecified s${n}p)))`);
    assert.equal(await (await open(slip(1) + slip(1), 'umr')).run('renumberSentences'), slip(1) + slip(2));
  });

  it('renumbers a copied sentence, but not strings or concepts that look like variables', async () => {
    const copy = (n) => block(n, 's1a', `(s${n}a / s1a :name (s${n}n / name :op1 "s1a"))`, `s${n}a: 1-1`);
    assert.equal(await (await open(copy(1) + copy(1), 'umr')).run('renumberSentences'), copy(1) + copy(2));
  });
});
