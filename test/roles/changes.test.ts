import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Document } from '../../server/src/document/document';
import { Sentence, type Dialect } from '../../server/src/graph/sentence';
import { changeFor, changeForAll, type ChangeOptions } from '../../server/src/predict/split-roles/changes';
import { findDecisions } from '../../server/src/predict/split-roles/decisions';
import { applyEdits } from '../../server/src/text/edits';
import { firstFlagged, flaggedIn } from './support';

function choose(text: string, role: string, dialect: Dialect = 'amr', options: ChangeOptions = {}) {
  return applyEdits(text, changeFor(firstFlagged(text, dialect), role, options).edits);
}

describe('settling a split role', () => {
  const cases = [
    [
      'keeps alignment marks',
      ':goal',
      '(m / mail-01~e.1 :destination~e.2,3 (d / depot~e.4))',
      '(m / mail-01~e.1 :goal~e.2,3 (d / depot~e.4))',
    ],
    ['keeps an inverse', ':material-of', '(t / tin :consist (r / ring))', '(t / tin :material-of (r / ring))'],
    [
      'turns cause-01 into an edge',
      ':reason',
      '(g / go-02 :ARG1-of (c / cause-01 :ARG0 (w / war)))',
      '(g / go-02 :reason (w / war))',
    ],
    [
      'turns its mirror into an inverse',
      ':reason',
      '(w / war :ARG0-of (c / cause-01 :ARG1 (g / go-02)))',
      '(w / war :reason-of (g / go-02))',
    ],
    [
      'joins the marks of a removed node',
      ':reason',
      '(g / go-02 :ARG0 (i / i) :ARG1-of~e.5 (c / cause-01~e.4 :ARG0 i~e.6))',
      '(g / go-02 :ARG0 (i / i) :reason~e.4,5 i~e.6)',
    ],
    [
      'reifies the top',
      ':cause',
      '(c / cause-01 :ARG0 (w / war) :ARG1 (g / go-02))',
      '(c / have-cause-91 :ARG2 (w / war) :ARG1 (g / go-02))',
    ],
    [
      'reifies a node with a third relation',
      ':reason',
      '(w / war :ARG0-of (c / cause-01 :ARG1 (g / go-02) :polarity -))',
      '(w / war :ARG2-of (c / have-reason-91 :ARG1 (g / go-02) :polarity -))',
    ],
    [
      'reifies a node that lacks an argument',
      ':reason',
      '(g / go-02 :ARG1-of (c / cause-01))',
      '(g / go-02 :ARG1-of (c / have-reason-91))',
    ],
    [
      'reifies a node that is referred to',
      ':reason',
      '(g / go-02 :ARG1-of (c / cause-01 :ARG0 (w / war :topic c)))',
      '(g / go-02 :ARG1-of (c / have-reason-91 :ARG2 (w / war :topic c)))',
    ],
    [
      'reifies a node that holds a comment',
      ':reason',
      '(g / go-02 :ARG1-of (c / cause-01 # sure?\n  :ARG0 (w / war)))',
      '(g / go-02 :ARG1-of (c / have-reason-91 # sure?\n  :ARG2 (w / war)))',
    ],
    [
      'renames be-from-91',
      ':start',
      '(b / be-from-91 :ARG1 (i / i) :ARG2 (t / town))',
      '(b / have-start-91 :ARG1 (i / i) :ARG2 (t / town))',
    ],
  ];
  for (const [name, role, before, after] of cases) it(name, () => assert.equal(choose(before, role), after));

  it('changes only the twin that was asked about', () => {
    const text = '(g / go-02 :destination (p / park) :destination (l / lake))';
    const change = changeFor(flaggedIn(text)[1], ':goal');
    assert.equal(applyEdits(text, change.edits), '(g / go-02 :destination (p / park) :goal (l / lake))');
    assert.equal(change.safety, 'review');
  });

  it('refuses a role that the split does not have', () => {
    assert.throws(() => choose('(r / ring :consist-of (t / tin))', ':goal'), RangeError);
  });

  const umr = (graph: string[], alignment: string[], relations = '') =>
    [
      '# :: snt1',
      'Words: Gone , for war',
      '',
      '# sentence level graph:',
      ...graph,
      '',
      '# alignment:',
      ...alignment,
      '',
      '# document level annotation:',
      relations,
    ].join('\r\n');
  const graph = ['(s1g / go-02', '\t:ARG1-of (s1c / cause-01', '\t\t:ARG0 (s1w / war', '\t\t\t:mod (s1o / old))))'];

  it('moves the cause up a level and drops the alignment line of the node', () => {
    assert.equal(
      choose(umr(graph, ['s1g: 1-1', 's1c: 3-3', 's1w: 4-4']), ':cause', 'umr'),
      umr(['(s1g / go-02', '\t:cause (s1w / war', '\t\t:mod (s1o / old)))'], ['s1g: 1-1', 's1w: 4-4']),
    );
  });

  it('keeps a node that a document graph mentions, here or elsewhere', () => {
    const here = umr(graph, [], '(s1s0 / sentence :modal ((author :full-affirmative s1c)))');
    assert.match(choose(here, ':cause', 'umr'), /s1c \/ have-cause-91/);
    const isMentionedElsewhere = (variable: string) => variable === 's1c';
    assert.match(choose(umr(graph, []), ':cause', 'umr', { isMentionedElsewhere }), /s1c \/ have-cause-91/);
  });

  describe('when the choice is also an AMR role', () => {
    const letter = '(l / letter :source (a / aunt))';

    it('writes it down above the graph, and does not ask again', () => {
      const kept = choose(`# ::id 7\r\n${letter}`, ':source');
      assert.equal(kept, `# ::id 7\r\n# ::decided l :source a\r\n${letter}`);
      assert.deepEqual(flaggedIn(kept), []);
    });

    it('asks again once the edge leads elsewhere', () => {
      assert.equal(flaggedIn('# ::decided l :source a\n(l / letter :source (u / uncle))').length, 1);
    });

    it('keeps a byte-order mark first', () => {
      assert.equal(choose(`\ufeff${letter}`, ':source'), `\ufeff# ::decided l :source a\n${letter}`);
    });

    it('writes nothing in a conversion', () => {
      assert.equal(choose(letter, ':source', 'amr', { converting: true }), letter);
    });
  });

  it('settles any nest of decisions at once, leaving one sound sentence with nothing to ask', () => {
    const shapes = [
      (inner: string) => `:source ${inner}`,
      (inner: string) => `:destination-of ${inner}`,
      (inner: string) => `:consist-of ${inner}`,
      (inner: string, n: number, gap: string) => `:ARG1-of (c${n} / cause-01${gap}:ARG0 ${inner})`,
      (inner: string, n: number, gap: string) => `:ARG0-of (c${n} / cause-01${gap}:ARG1 ${inner})`,
      (inner: string, n: number, gap: string) => `:ARG1 (c${n} / cause-01${gap}:ARG0 ${inner})`,
    ];
    const step = fc.tuple(fc.constantFrom(...shapes), fc.nat(5));
    const property = fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), fc.boolean(), (steps, multiline) => {
      const gap = (depth: number) => (multiline ? '\n' + '  '.repeat(depth) : ' ');
      const text = steps.reduceRight(
        (inner, [shape], n) => `(x${n} / thing${gap(2 * n + 1)}${shape(inner, n, gap(2 * n + 2))})`,
        '(z / thing)',
      );
      const sentence = new Sentence(text, 'amr');
      const choices = findDecisions(sentence).map((decision, n) => {
        return { decision, role: decision.roles[steps[n][1] % decision.roles.length] };
      });
      const { blocks } = new Document(applyEdits(text, changeForAll(sentence, choices).edits), 'amr');
      assert.equal(blocks.length, 1);
      const after = blocks[0].sentence;
      assert.ok(after.isWellFormed);
      assert.ok(!findDecisions(after).some(({ flagged }) => flagged));
      assert.equal(after.nodes.filter((node) => node.concept === 'thing').length, steps.length + 1);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
