import assert from 'node:assert/strict';
import animacy from '../../rules/animacy.json';
import splitRoles from '../../rules/split-roles.json';
import { Sentence } from '../../server/src/graph/sentence';
import { animacySchema } from '../../server/src/predict/split-roles/animacy/animacy-schema';
import { findDecisions } from '../../server/src/predict/split-roles/decisions';
import { splitRolesSchema } from '../../server/src/predict/split-roles/split-roles-schema';
import { textOf } from '../../server/src/text/span';
import { firstFlagged, flaggedIn } from './support';

describe('finding split roles', () => {
  const shapes = [
    ['(m / mail-01 :destination~e.2 (d / depot))', ':destination', 'm d', ':goal :recipient'],
    ['(d / depot :destination-of (m / mail-01))', ':destination-of', 'm d', ':goal-of :recipient-of'],
    ['(r / ring :consist-of (t / tin))', ':consist-of', 'r t', ':group :part :material'],
    ['(t / tin :consist (r / ring))', ':consist', 'r t', ':group-of :part-of :material-of'],
    ['(t / tin :consist-of-of (r / ring))', ':consist-of-of', 'r t', ':group-of :part-of :material-of'],
    ['(r / rain-01 :cause-of (f / flood-01))', ':cause-of', 'f r', ':cause-of :reason-of'],
    ['(f / flood-01 :ARG1-of (c / cause-01 :ARG0 (r / rain-01)))', 'cause-01', 'f r', ':cause :reason'],
    ['(r / rain-01 :ARG0-of (c / cause-01 :ARG1 (f / flood-01)))', 'cause-01', 'f r', ':cause :reason'],
    ['(b / be-from-91 :ARG1 (i / i) :ARG2 (t / town))', 'be-from-91', 'i t', ':source :start :material'],
    ['(b / be-destined-for-91 :ARG1 (i / it) :ARG2 (t / town))', 'be-destined-for-91', 'i t', ':goal :recipient'],
    ['(c / consist-01 :ARG1 (r / ring) :ARG2 (t / tin))', 'consist-01', 'r t', ':group :part :material'],
  ];
  for (const [graph, underlined, ends, roles] of shapes) {
    it(graph, () => {
      const decision = firstFlagged(graph);
      assert.equal(textOf(graph, decision.span), underlined);
      assert.equal(`${decision.head.variable} ${decision.tail.variable}`, ends);
      assert.equal(decision.roles.join(' '), roles);
    });
  }

  it('offers :mod, :part and :condition without flagging them', () => {
    const sentence = new Sentence('(g / gate :mod 12 :part (l / latch) :condition (r / rain-01))', 'amr');
    const found = findDecisions(sentence).map(({ label, flagged }) => `${label} ${flagged}`);
    assert.deepEqual(found, [':mod false', ':part false', ':condition false']);
  });

  it('takes :source and :cause as decided in UMR, but not :destination', () => {
    const graph = '(s1g / go-02 :source (s1t / town) :cause (s1w / war) :mod (s1a / also) :destination (s1c / camp))';
    const labels = findDecisions(new Sentence(graph, 'umr')).map(({ label }) => label);
    assert.deepEqual(labels, [':destination']);
  });

  it('waits until a role has its target', () => {
    assert.deepEqual(flaggedIn('(g / go-02 :destination )'), []);
  });

  it('leaves the verbs cause and consist alone', () => {
    assert.deepEqual(flaggedIn('# ::snt Rain caused it.\n(c / cause-01 :ARG0 (r / rain-01) :ARG1 (i / it))'), []);
    assert.deepEqual(flaggedIn('# ::snt It consists of tin.\n(c / consist-01 :ARG1 (i / it) :ARG2 (t / tin))'), []);
  });

  for (const word of ['because', "'cause", 'cause']) {
    it(`does not take "${word}" for the verb`, () => {
      const graph = '(l / leave-11 :ARG1-of (c / cause-01 :ARG0 (t / tire-01)))';
      assert.equal(flaggedIn(`# ::snt I left ${word} I was tired.\n${graph}`).length, 1);
    });
  }

  it('tells the verb from a connective in the same sentence', () => {
    const found = flaggedIn(`# ::snt We moved away last year because the mould caused asthma.
      (m / move-01 :ARG1-of (c / cause-01 :ARG0 (c2 / cause-01 :ARG0 (m2 / mould) :ARG1 (a / asthma))))`);
    assert.deepEqual(
      found.map(({ head }) => head.concept),
      ['move-01'],
    );
  });
});

describe('the rule files', () => {
  it('follow their schemas', () => {
    animacySchema.parse(animacy);
    splitRolesSchema.parse(splitRoles);
  });

  it('name only roles and word lists that exist, and end in a rule that always holds', () => {
    const { splits, wordLists } = splitRolesSchema.parse(splitRoles);
    for (const { candidates, rules, cues } of Object.values(splits)) {
      const named = [...rules.flatMap(({ weights }) => Object.keys(weights)), ...cues.map(({ role }) => role)];
      for (const role of named)
        assert.ok(
          candidates.some((candidate) => candidate.role === role),
          role,
        );
      const lists = [...rules, ...cues].flatMap(({ when }) => when.headIn ?? when.sentenceHas ?? []);
      for (const list of lists) assert.ok(list in wordLists, list);
      assert.deepEqual(rules.at(-1).when, {});
    }
  });
});
