import assert from 'node:assert/strict';
import { formatText } from '../../server/src/format/block';
import { Sentence } from '../../server/src/graph/sentence';
import { reviewNotes } from '../../server/src/proposals/notes';
import { renumber } from '../../server/src/rewrite/renumber';
import { renameVariables } from '../../server/src/rewrite/variables';
import { applyEdits } from '../../server/src/text/edits';
import { block } from '../support/server';
import { convert, converted, graphOf, models } from './support';

const NOTED = block(
  1,
  'Ada is cook at sea',
  `# review: s1h / [have-mod-91 60% | have-role-91 23%]
# review: s1h / have-mod-91 [:place 55% | :goal 45%] s1s
# review: s1h / have-mod-91 :aspect [state 50% | habitual 30%]
(s1h / have-mod-91 :ARG1 (s1p / person) :ARG2 (s1c / cook) :place (s1s / sea) :aspect state)`,
);

const notesIn = (text: string) => reviewNotes(new Sentence(text, 'umr'));
const choose = (text: string, note: number, change: number) =>
  applyEdits(text, notesIn(text)[note].changes()[change].edits);
const stale = (text: string) => notesIn(text).map(({ isStale }) => isStale);

describe('review notes', () => {
  it('point at the concept, the role and the attribute', () => {
    assert.deepEqual(
      notesIn(NOTED).map(({ span, label, proposal }) => [
        NOTED.slice(span.start, span.end),
        label,
        proposal.options[0].probability,
      ]),
      [
        ['have-mod-91', 'have-mod-91', 0.6],
        [':place', 'have-mod-91 :place sea', 0.55],
        [':aspect state', 'have-mod-91 :aspect state', 0.5],
      ],
    );
  });

  it('go when the guess is kept, and nothing else changes', () => {
    assert.equal(choose(NOTED, 1, 0), NOTED.replace(/.*:goal.*\n/, ''));
  });

  it('write an alternative, with the arguments that it needs, and keep the other notes alive', () => {
    const text = choose(choose(choose(NOTED, 0, 1), 0, 1), 0, 1);
    const graph = '(s1h / have-role-91 :ARG1 (s1p / person) :ARG3 (s1c / cook) :goal (s1s / sea) :aspect habitual)';
    assert.equal(text, block(1, 'Ada is cook at sea', graph));
  });

  it('can turn an event down, which a second conversion respects', async () => {
    const notes =
      '# review: s1f / freeze-01 :aspect [state 30% | none 60%]\n# review: s1f / freeze-01 :modal-strength [full-affirmative 60%]\n';
    const graph = (attributes: string) =>
      `(s1m / melt-01 :ARG1 (s1p / pond :ARG1-of (s1f / freeze-01${attributes})) :aspect performance :modal-strength full-affirmative)`;
    const sentence = (text: string) => block(1, 'The frozen pond melted', text, 's1m: 4-4\ns1p: 3-3\ns1f: 2-2');
    const text = choose(sentence(notes + graph(' :aspect state :modal-strength full-affirmative')), 0, 1);
    assert.equal(text, sentence(graph('')));
    assert.equal((await convert(text, 'umr', models)).text, text);
  });

  it('survive renaming, renumbering and formatting', () => {
    const names = { s1h: 's1x', s1s: 's1y' };
    let text = applyEdits(
      NOTED,
      renameVariables(new Sentence(NOTED, 'umr'), (variable) => names[variable]),
    );
    text = formatText(applyEdits(text, renumber(new Sentence(text, 'umr'), 12)), 'umr');
    assert.match(text, /# review: s12x \/ have-mod-91 \[.*\] s12y\n/);
    assert.deepEqual(stale(text), [false, false, false]);
  });

  it('can only be removed once the graph says something else', () => {
    assert.deepEqual(stale(NOTED.replace(':aspect state)', ':aspect habitual)')), [false, false, true]);
    assert.deepEqual(stale(NOTED.replace('(s1s / sea)', '(s1b / bay)')), [false, true, false]);
    const reused = NOTED.replace('(s1h / have-mod-91', '(s1h / hum-01');
    assert.deepEqual(stale(reused), [true, true, true]);
    assert.deepEqual(
      notesIn(reused)[2]
        .changes()
        .map(({ title }) => title),
      ['Remove the note'],
    );
  });

  it('show no probability for a rule’s options', async () => {
    const { source } = await converted('Row with oars', '(r / row-01 :prep-with (o / oar))');
    assert.match(source, /^# review: s1r \/ row-01 \[:companion \| :instrument \| :manner\] s1o$/m);
  });

  it('point at a word that has no node, until it has one', () => {
    const text = block(1, 'Ada hums loudly', '# review: no node for “loudly”\n(s1h / hum-01)', 's1h: 2-2');
    const [{ span, label }] = notesIn(text);
    assert.deepEqual([text.slice(span.start, span.end), label], ['loudly', '“loudly” has no node']);
    assert.deepEqual(stale(text.replace('2-2', '2-3')), [true]);
  });

  it("are not made of an annotator's own comments", () => {
    for (const comment of [
      '# review: ask Ada',
      '# review: s1h / [why?]',
      '# review: s1h / hum-01 [why?]',
      '# review: s1h / hum-01 [a 5% | :b 9%] s1s',
    ]) {
      assert.deepEqual(notesIn(block(1, 'Hum', `${comment}\n(s1h / hum-01)`)), []);
    }
  });

  it('follow a role when conversion moves it to another node', async () => {
    const sentence = await converted(
      'One can row with oars',
      '(p / possible-01 :ARG1 (r / row-01) :prep-with (o / oar))',
    );
    const note = reviewNotes(sentence).find(({ label }) => label === 'row-01 :companion oar');
    const chosen = new Sentence(applyEdits(sentence.source, note.changes()[1].edits), 'umr');
    assert.match(graphOf(chosen), /^\(r \/ row-01\s+:instrument \(o \/ oar/);
  });
});
