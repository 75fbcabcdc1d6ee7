import assert from 'node:assert/strict';
import { Sentence } from '../../server/src/graph/sentence';
import { OnnxInference } from '../../server/src/host/inference/onnx';
import { entityOf } from '../../server/src/predict/split-roles/animacy/entity';
import { inferEntities, rankDecisions } from '../../server/src/predict/split-roles/rank';
import { folderWith } from '../support/cli';
import { firstFlagged, models } from './support';

const decisionIn = (text: string, graph: string) => firstFlagged(`# ::snt ${text}\n${graph}`);
const rank = async (text: string, graph: string) => (await rankDecisions([decisionIn(text, graph)], models))[0];

// The head, role and tail of the five error cases in Table 6 of Post et al. (2024), in sentences of our own.
// The shipped network was trained on the paper's rows, so these guard against regression and measure nothing.
const TABLE_6 = [
  [
    ':material',
    'The cart raised a cloud of dust.',
    '(r / raise-01 :ARG0 (c2 / cart) :ARG1 (c / cloud :consist-of (d / dust)))',
  ],
  [':source', 'She gets down out of the tree.', '(g / get-05 :ARG1 (s / she) :ARG2 (d / down) :source (t / tree))'],
  [
    ':recipient',
    'They shift the blame onto you.',
    '(s / shift-01 :ARG0 (t / they) :ARG1 (b / blame-01) :destination (y / you))',
  ],
  [
    ':source',
    'We read a letter from his family.',
    '(r / read-01 :ARG0 (w / we) :ARG1 (l / letter :source (f / family :poss (h / he))))',
  ],
  [':group', 'Two troop clusters withdrew.', '(w / withdraw-01 :ARG0 (c / cluster :quant 2 :consist-of (t / troop)))'],
];
const OTHERS = [
  [':material', 'a ring of tin', '(r / ring :consist-of (t / tin))'],
  [':material-of', 'the tin of the ring', '(t / tin :consist (r / ring))'],
  [':group', 'a troupe of acrobats', '(t / troupe :consist-of (a / acrobat))'],
  [':goal', 'I mailed it to the depot.', '(m / mail-01 :ARG0 (i / i) :ARG1 (i2 / it) :destination (d / depot))'],
  [
    ':start',
    'They rode from the castle to the coast.',
    '(r / ride-01 :ARG0 (t / they) :source (c / castle) :destination (c2 / coast))',
  ],
  [
    ':reason',
    'Why did the cook leave?',
    '(l / leave-11 :ARG0 (c / cook) :ARG1-of (c2 / cause-01 :ARG0 (a / amr-unknown)))',
  ],
  [
    ':cause',
    'The pipe burst due to frost.',
    '(b / burst-02 :ARG1 (p / pipe) :ARG1-of (c / cause-01 :ARG0 (f / frost)))',
  ],
];

describe('ranking split roles', () => {
  for (const [role, text, graph] of [...TABLE_6, ...OTHERS]) {
    it(`${role}: ${text}`, async () => {
      const { candidates, basis } = await rank(text, graph);
      assert.equal(basis, 'model');
      assert.equal(candidates[0].role, role);
      assert.ok(Math.abs(candidates.reduce((sum, { probability }) => sum + probability, 0) - 1) < 1e-9);
    });
  }

  it('gives its reason', async () => {
    const { reason } = await rank('a letter from the family', '(l / letter :source (f / family))');
    assert.match(reason, /^family is a group of people/);
  });

  it('names a person by their role, and a modal by its event', async () => {
    const sister = '(p / person :ARG0-of (h / have-rel-role-91 :ARG2 (s / sister)))';
    assert.match(
      (await rank('a letter from my sister', `(l / letter :source ${sister})`)).reason,
      /^sister is a person/,
    );
    const teacher = '(l / letter :source (p / person :ARG0-of (t / teach-01)))';
    assert.match((await rank('a letter from a teacher', teacher)).reason, /^teacher is a person/);
    const modal = '(p / possible-01 :polarity - :ARG1 (s / sail-01) :cause (f / fog))';
    assert.match((await rank('Sailing is impossible because of fog.', modal)).reason, /"sail"/);
  });

  it('gives the same answer alone and in any batch', async () => {
    const decisions = [...TABLE_6, ...OTHERS].map(([, text, graph]) => decisionIn(text, graph));
    const backwards = await rankDecisions(decisions.toReversed(), new OnnxInference({ folder: 'models' }));
    for (const { decision, candidates } of backwards) {
      assert.deepEqual((await rankDecisions([decision], models))[0].candidates, candidates);
    }
  });

  it('answers from the graph alone without an English sentence, and says so', async () => {
    const graph = '(r / ring :consist-of (t / tin))';
    const [bare] = await rankDecisions([firstFlagged(graph)], models);
    const chinese = await rank('一枚 锡 戒指', graph);
    assert.equal(bare.candidates[0].role, ':material');
    assert.deepEqual(chinese.candidates, bare.candidates);
    assert.match(bare.reason, /graph alone: there is no sentence/);
    assert.match(chinese.reason, /graph alone: the sentence is not English/);
  });

  it('copes with cycles, constants, missing concepts and very long sentences', async () => {
    for (const graph of [
      '(g / go-02 :source (a / and :op1 a))',
      '(g / go-02 :source "x")',
      '(g / :source (h))',
      '(c / cause-01)',
    ]) {
      const { candidates } = await rank('and so on '.repeat(200), graph);
      assert.ok(
        candidates.every(({ probability }) => probability > 0 && probability < 1),
        graph,
      );
    }
  });

  it('falls back on the rules when a model is missing, and says so once', async () => {
    const errors: string[] = [];
    const decisions = OTHERS.slice(0, 3).map(([, text, graph]) => decisionIn(text, graph));
    const broken = new OnnxInference({ folder: folderWith({}) });
    const rankings = await rankDecisions(decisions, broken, { onModelError: (error) => errors.push(error.fault) });
    assert.deepEqual(errors, ['missing']);
    assert.deepEqual(
      rankings.map(({ basis, candidates }) => `${basis} ${candidates[0].role}`),
      ['rules :material', 'rules :material-of', 'rules :group'],
    );
  });
});

describe('animacy', () => {
  const cases = [
    ['person', '(s / she)'],
    ['group', '(t / troop)'],
    ['group', '(c / company :name (n / name :op1 "Apple"))'],
    ['place', '(c / city :name (n / name :op1 "Lima"))'],
    ['animal', '(h / heron)'],
    ['substance', '(g / granite)'],
    ['object', '(s / spoon)'],
    ['event', '(r / rain-01)'],
    ['person', '(h / have-org-role-91 :ARG2 (m / mayor))'],
    ['animal', '(a / and :op1 (c / cart) :op2 (o / or :op1 (m / mule) :op2 (o2 / ox)))'],
  ];
  for (const [expected, graph] of cases) {
    it(`${expected}: ${graph}`, () => assert.equal(entityOf(new Sentence(graph, 'amr').top).class, expected));
  }

  it('descends through a predicate to an argument that is defined elsewhere', async () => {
    const graph = '(l / leave-11 :ARG0 (g / girl) :cause (b / believe-01 :ARG0 g))';
    const [{ candidates }] = await rankDecisions([firstFlagged(graph)]);
    assert.equal(candidates[0].role, ':reason');
  });

  it('lets the sentence settle a pronoun or an untyped name', async () => {
    const classIn = async (text: string, graph: string) => {
      const sentence = new Sentence(`# ::snt ${text}\n${graph}`, 'amr');
      return (await inferEntities(sentence, [sentence.top], models))[0].class;
    };
    assert.equal(await classIn('The girls laughed and they hugged their mother.', '(t / they)'), 'person');
    assert.equal(await classIn('The plates fell off the shelf and they broke into pieces.', '(t / they)'), 'object');
    assert.equal(await classIn('We drove north to Tromsø.', '(t / thing :name (n / name :op1 "Tromsø"))'), 'place');
  });
});
