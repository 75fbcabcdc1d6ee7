import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Document } from '../../server/src/document/document';
import { formatDocument } from '../../server/src/format/document';
import { convertDocument } from '../../server/src/pipelines/convert';
import { firstEarlyReference } from '../../server/src/rewrite/move';
import { printNode } from '../../server/src/syntax/print';
import { SEEDED } from '../support/graphs';
import { block } from '../support/server';
import { convert, errorsIn, firstSentence, graphOf, models } from './support';

const HARBOUR = readFileSync('examples/harbour.amr', 'utf8');

describe('converting a document', () => {
  it('lays a sentence out as the specification has it, and keeps its metadata and comments', async () => {
    const amr = `Harbour notes

# ::id log.1 ::date 2020-01-02 ::preferred
# ::snt The keeper's own lamp.
# checked twice
(l / lamp # brass?
   :poss k :mod (o / own :poss (k / keeper)))
`;
    const expected = `# Harbour notes
${'#'.repeat(80)}
# meta-info :: sent_id = log.1
# :: snt1
# ::date 2020-01-02 ::preferred
# checked twice
Index: 1   2      3  4   5    6
Words: The keeper 's own lamp .
Sentence: The keeper's own lamp.

# sentence level graph:
# brass?
# status: converted
(s1l / lamp
    :possessor (s1k / keeper)
    :mod (s1o / own :possessor s1k))

# alignment:
s1l: 5-5
s1k: 2-2
s1o: 4-4

# document level annotation:


`;
    assert.equal((await convert(amr)).text, expected);
  });

  it('gives a file that is clean, formatted and settled', async () => {
    const { text } = await convert(HARBOUR, 'amr', models);
    const document = new Document(text, 'umr');
    assert.deepEqual(errorsIn(text), []);
    assert.equal(document.textWith(formatDocument(document)), text);
    assert.equal((await convert(text, 'umr', models)).text, text);
  });

  it('gives the same for a file as Windows saves it', async () => {
    const saved = `\ufeff${HARBOUR.trimEnd().replaceAll('\n', '\r\n')}`;
    assert.equal((await convert(saved)).text, (await convert(HARBOUR)).text);
  });

  it('keeps the words of a sentence that is already tokenised', async () => {
    const { text } = await convert("# ::snt He 's half-asleep , is n't he ?\n(s / sleep-01)\n");
    assert.equal(firstSentence(text).words.join(' '), "He 's half-asleep , is n't he ?");
  });

  it('carries over a sentence that it cannot read, and converts the others', async () => {
    const broken = '(s / ship :name (n / name :op1 "Otter)\n   :location (b / bay))';
    const result = await convert(
      `(a / ant :location (h / hill))\n\n# ::id two\n${broken}\n\n(c / cow :poss (f / farm))\n`,
    );
    assert.deepEqual(
      result.carriedOver.map(({ line, name }) => [line, name]),
      [[4, 'two']],
    );
    assert.equal(result.converted, 2);
    assert.ok(result.text.includes(`\n${broken}\n`));
    assert.match(result.text, /s1a \/ ant\s+:place[^]*s3c \/ cow\s+:possessor/);
  });

  it('gives a variable that is defined twice a second name only if nothing refers to it', async () => {
    const twice = '(f / feed-01 :ARG0 (g / girl) :ARG2 (g / goat)';
    assert.match((await convert(`${twice})`)).text, /s1g \/ girl[^]*s1g2 \/ goat/);
    assert.match((await convert(`${twice} :beneficiary g)`)).carriedOver[0].reason, /g is defined twice/);
  });

  it('completes a partly converted file without removing a node that a document graph needs', async () => {
    const graph = '(s1p / possible-01 :ARG1 (s1r / row-01 :ARG0 (s1i / i) :aspect habitual))';
    const link = '(s2s0 / sentence :coref ((s1p :same-event s2g)))';
    const { text } = await convert(
      block(1, 'I can row', graph, 's1r: 2-3') + block(2, 'Good', '(s2g / good)', '', link),
      'umr',
    );
    const sentence = firstSentence(text);
    assert.match(graphOf(sentence), /^\(p \/ possible-01 :ARG1 \(r \/ row-01 :ARG0 \(i \/ person .* :aspect habitual/);
    assert.deepEqual([...sentence.alignments.values()].map(({ value }) => value.text).sort(), ['0-0', '1-1', '2-3']);
  });

  it('stops when progress rejects', async () => {
    const onProgress = async (done) => assert.ok(done < 2, 'cancelled');
    await assert.rejects(convertDocument(new Document(HARBOUR, 'amr'), undefined, { onProgress }), /cancelled/);
  });

  it('turns any graph into a sound one that loses no ordinary node and does not change again', async () => {
    const concepts = [
      'boat',
      'row-01',
      'see-01',
      'say-01',
      'possible-01',
      'obligate-01',
      'cause-01',
      'and',
      'i',
      'they',
      'someone',
      'very',
      'probable',
      'amr-unknown',
    ];
    const roles = [
      ':ARG0',
      ':ARG1',
      ':ARG1',
      ':ARG2',
      ':ARG1-of',
      ':op2',
      ':domain',
      ':degree',
      ':mod',
      ':time',
      ':location-of',
    ];
    const role = fc.constantFrom(...roles);
    const nodes = fc.array(fc.tuple(fc.constantFrom(...concepts), role, fc.nat(), fc.boolean()), {
      minLength: 1,
      maxLength: 7,
    });
    const references = fc.array(fc.tuple(fc.nat(), role, fc.nat()), { maxLength: 2 });
    const ordinary = (text) => text.match(/\/ (?:boat|row-01|see-01|say(?=-))/g)?.sort();

    const property = fc.asyncProperty(nodes, references, async (drawn, links) => {
      const tree = drawn.map(([concept], at) => ({ variable: `x${at + 1}`, concept, branches: [] }));
      drawn.forEach(([, name, parent, isNegated], at) => {
        if (at) tree[parent % at].branches.push([name, tree[at]]);
        if (isNegated) tree[at].branches.push([':polarity', '-']);
      });
      for (const [from, name, to] of links)
        tree[from % tree.length].branches.push([name, tree[to % tree.length].variable]);
      const amr = `# ::snt They say I can row the boats .\n${printNode(tree[0])}\n`;
      const { text } = await convert(amr);
      const sentence = firstSentence(text);
      assert.deepEqual(
        errorsIn(text).filter((error) => !/^(?:repeated-relation|duplicate-edge)/.test(error)),
        [],
      );
      assert.equal(firstEarlyReference(sentence), undefined);
      assert.ok(sentence.isAlignedInOrder);
      assert.deepEqual(ordinary(graphOf(sentence)), ordinary(amr));
      assert.equal((await convert(text, 'umr')).text, text);
    });
    await fc.assert(property, { ...SEEDED, numRuns: Number(process.env.RUNS ?? 200) });
  });
});
