import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { umr } from '../../support/cli';
import { useWorkbench } from './driver';

const STORY =
  'Yesterday Nora Lund bought boats. She rowed to the island. The wind dropped. Gulls followed her. She slept.\n';

describe('from plain text to a finished document', () => {
  const session = useWorkbench({ 'story.txt': STORY, 'umr.json': '{ "profile": "strict" }' });

  it('starts a document from the text', async () => {
    const { editor } = session;
    await editor.open('story.txt');
    await editor.command('UMR: New UMR Document from Text');
    await editor.pick('laid out', 'Running text');
    await editor.shows('story.umr');
    await editor.waitForText(/snt5\n.*\nWords: +She slept/);
  });

  it('builds the first graph with completion', async () => {
    const { editor } = session;
    await editor.goTo('# sentence level graph:‸');
    await editor.keys('Enter');
    await editor.complete('buy', 'buy-01');
    for (const [role, typed, label] of [
      [':ARG0', 'Nora', 'person "Nora Lund"'],
      [':ARG1', 'boa', 'boat'],
      [':temporal', 'yes', 'yesterday'],
    ]) {
      await editor.keys('Enter');
      await editor.complete(role.slice(0, 5), role);
      await editor.page.locator('.suggest-widget.visible').getByText(label, { exact: true }).waitFor();
      if (role === ':ARG1') await editor.screenshot('completion');
      await editor.complete(typed, label);
      await editor.keys('Tab');
    }
    for (const [role, value] of [
      [':aspect', 'performance'],
      [':modal-strength', 'full-affirmative'],
    ]) {
      await editor.keys('Enter');
      await editor.complete(role.slice(0, 8), role);
      await editor.complete(value.slice(0, 6), value);
    }
    const graph = `(s1b / buy-01
    :ARG0 (s1p / person :name (s1n / name :op1 "Nora" :op2 "Lund"))
    :ARG1 (s1b2 / boat)
    :temporal (s1y / yesterday)
    :aspect performance
    :modal-strength full-affirmative)

# alignment:
s1b: 4-4
s1p: 2-3
s1n: 0-0
s1b2: 5-5
s1y: 1-1
`;
    assert.ok((await editor.text()).includes(graph), await editor.text());
  });

  it('drafts the graphs of the other sentences', async () => {
    const { editor } = session;
    for (const [at, words] of ['She rowed', 'The wind', 'Gulls followed', 'She slept'].entries()) {
      await editor.goTo(words);
      await editor.command('UMR: Suggest Skeleton for Sentence');
      await editor.waitForText(new RegExp(`^\\(s${at + 2}[a-z] /`, 'm'));
    }
  });

  it('links events to times, pronouns to their names, and modality to the author', async () => {
    const { editor } = session;
    const tops = Array.from((await editor.text()).matchAll(/^\((s\d[a-z]) \/ (\S+)/gm));
    for (const [at, [head]] of tops.entries()) {
      await editor.goTo(head);
      await editor.keys('Control+k', 't');
      await editor.pick('place in time', at ? tops[at - 1][2] : 'document-creation-time');
      await editor.pick('related', at ? ':after' : ':before');
      await editor.waitForText(new RegExp(`:(after|before) ${tops[at][1]}\\)`));
      await editor.command('UMR: Generate Modal Relations');
      await editor.waitForText(new RegExp(`affirmative ${tops[at][1]}\\)`));
    }
    for (const pronoun of ['s2p / person', 's4p / person', 's5p / person']) {
      await editor.goTo(pronoun);
      await editor.keys('Control+k', 'l');
      await editor.page.locator('.quick-input-title', { hasText: 'refer back' }).waitFor();
      await editor.screenshot('coreference');
      await editor.pick('refer back', 's1p / person');
      await editor.pick('related', '', ':same-entity');
      await editor.waitForText(new RegExp(`s1p :same-entity ${pronoun.slice(0, 3)}`));
    }
  });

  it('passes the strict profile', async () => {
    const { editor } = session;
    await editor.command('Format Document');
    await editor.text();
    await editor.screenshot('finished');
    const { status, stdout } = umr(['check', '--profile', 'strict', editor.folder + '/story.umr']);
    assert.equal(status, 0, stdout + (await editor.text()));
    writeFileSync('build/screenshots/story.umr', await editor.text());
  });
});
