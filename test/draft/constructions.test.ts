import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readExample } from '../../models/training/draft/marked-example';
import { Sentence } from '../../server/src/graph/sentence';
import { analyse } from '../../server/src/language/analysis';
import { tokenize } from '../../server/src/language/tokenizer';
import { findLinks } from '../../server/src/predict/clause-links/links';
import { CONSTRUCTIONS } from '../../server/src/predict/clause-links/patterns/dictionary';
import { readUserPatterns } from '../../server/src/predict/clause-links/patterns/user-patterns';
import { reviewNotes } from '../../server/src/proposals/notes';
import { applyEdits } from '../../server/src/text/edits';
import { blockOf, errorsIn, graphOf, inference, linksOf } from './support';

describe('the dictionary of constructions', () => {
  it('passes the checks that a user’s file gets', () => {
    assert.deepEqual(readUserPatterns(readFileSync('rules/constructions.json', 'utf8')).problems, []);
  });

  for (const { name, example, senses } of CONSTRUCTIONS) {
    it(name, async () => {
      const { text, matrix, subordinate } = readExample(example);
      const words = tokenize(text).map((token) => token.text);
      const links = await findLinks(await analyse(words, inference), inference);
      const link = links.find(({ construction }) => construction.name === name);
      assert.deepEqual([link?.matrix.form, link?.subordinate.form], [matrix, subordinate]);

      for (const dialect of ['amr', 'umr'] as const) {
        const bare = await blockOf(text, { dialect, bare: true });
        assert.match(bare, /V1\b[^]*V2\b|V2\b[^]*V1\b/);
        const changes = reviewNotes(new Sentence(bare, dialect)).flatMap((note) => note.changes());
        assert.equal(changes.length > 1, senses.length > 1 || changes.some(({ title }) => /:reason/.test(title)));
        const readings = changes.map(({ edits }) => applyEdits(bare, edits));
        for (const block of [bare, ...readings, await blockOf(text, { dialect })])
          assert.deepEqual(errorsIn(block, dialect), []);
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

  it('keeps the readings of an ambiguous link in a note, which gives each its own shape', async () => {
    const text = 'Since the oven was broken, we ordered a pizza.';
    assert.equal(await graphOf(text, { bare: true }), '(v1 / V1 :ARG1-of (c / cause-01 :ARG0 (v2 / V2)))');
    const block = await blockOf(text, { bare: true });
    const [, time] = reviewNotes(new Sentence(block, 'amr'))[0].changes();
    assert.match(time.title, /^Change :ARG1-of cause-01 :ARG0 to :time since :op1 \(.*%\)$/);
    assert.match(applyEdits(block, time.edits), /drafted\n\(v1 \/ V1\s+:time \(s \/ since\s+:op1 \(v2 \/ V2\)\)\)\n/);
  });
});
