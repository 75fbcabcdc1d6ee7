import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readUserPatterns } from '../../server/src/skeleton';
import { CONSTRUCTIONS } from '../../server/src/predict/clause-links/patterns/dictionary';
import { readExample } from '../../models/training/skeleton/marked-example';
import { REPORTS } from '../../server/src/skeleton/reports';
import { errorsIn, graphOf, inference, linksOf, skeletonOf } from './support';

describe('the dictionary of constructions', () => {
  it('passes the checks that a user’s file gets', () => {
    assert.deepEqual(readUserPatterns(readFileSync('rules/constructions.json', 'utf8')).problems, []);
  });

  for (const { name, example, senses } of CONSTRUCTIONS) {
    it(name, async () => {
      const { text, matrix, subordinate } = readExample(example);
      const { links } = await skeletonOf(text);
      const at = links.findIndex((link) => link.construction === name);
      assert.deepEqual([links[at]?.matrix.text, links[at]?.subordinate.text], [matrix, subordinate]);

      for (const dialect of ['amr', 'umr'] as const) {
        for (const { relation } of senses) {
          const graph = await graphOf(text, { dialect, bare: true, picks: new Map([[at, relation]]) });
          assert.match(graph, /V1\b.*V2\b|V2\b.*V1\b/);
          assert.deepEqual(errorsIn(`# :: snt1 ${text}\n${graph}\n`, dialect), []);
        }
        assert.deepEqual(errorsIn(await REPORTS.text.print({ text, number: 1 }, inference, { dialect }), dialect), []);
      }
    });
  }
});

describe('the matcher', () => {
  const cases: Record<string, string[]> = {
    'As the boy seemed reliable, the girl believed him.': ['as: cause(believed, seemed)'],
    'Since he turned 80, people have paid more attention to his birthday.': ['since: time(paid, turned)'],
    'Since the oven was broken, we ordered a pizza.': ['since: cause(ordered, broken)'],
    'As I stepped outside, a drop hit my nose.': ['as: time(hit, stepped)'],
    'While the flat is small, it has a fine view.': ['while: concession(has, small)'],
    'If it snows, the road will be closed because the plough is broken.': [
      'if: condition(closed, snows)',
      'because: cause(closed, broken)',
    ],
    'Some people love the film, while others find it dull.': ['while: concession(love, find)'],
    'Feeling tired, he went to bed early.': ['participle: cause(went, Feeling)'],
    'We will go even if it rains.': ['even if: concession(go, rains)'],
    'Although tired, she was cheerful.': ['although: concession(cheerful, tired)'],
    'We left after the speech ended. Then we ate.': ['after: time(left, ended)'],
    'She has lived here since 2010.': [],
    'After lunch, we walked to the park.': [],
    'He works as a teacher.': [],
    'I remember the day when we met.': [],
    'The house where I grew up is gone.': [],
    'They cancelled because of the rain.': [],
    'The older boy helped the younger one.': [],
    'The older man, the younger woman and a child came.': [],
    'He wants to leave.': [],
  };
  for (const [text, links] of Object.entries(cases)) {
    it(text, async () => assert.deepEqual(await linksOf(text), links));
  }

  it('ranks the readings of an ambiguous link, and recovers the shape of the one that is picked', async () => {
    const text = 'Since the oven was broken, we ordered a pizza.';
    const [{ readings }] = (await skeletonOf(text)).links;
    assert.deepEqual(
      readings.map(({ relation }) => relation),
      ['cause', 'time'],
    );
    assert.ok(Math.abs(readings[0].probability + readings[1].probability - 1) < 1e-9);

    assert.equal(await graphOf(text, { bare: true }), '(v1 / V1 :ARG1-of (c / cause-01 :ARG0 (v2 / V2)))');
    const picks = new Map([[0, 'time' as const]]);
    assert.equal(await graphOf(text, { bare: true, picks }), '(v1 / V1 :time (s / since :op1 (v2 / V2)))');
  });
});
