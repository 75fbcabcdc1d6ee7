import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { UNDER_REVIEW } from '../../support/under-review';
import { until, useWorkbench } from './driver';

describe('reviewing by keys', () => {
  const session = useWorkbench({ 'story.umr': UNDER_REVIEW, 'clicks.umr': UNDER_REVIEW });
  const without = (text: string, note: string) => text.replace(new RegExp(`^# review:.*${note}.*\n`, 'm'), '');
  const shows = (label: string) => session.editor.picture.locator('[aria-busy=false] h1', { hasText: label }).waitFor();
  const texts = (selector: string) => session.editor.picture.locator(selector).allTextContents();
  const rows = () => session.editor.rows('UMR Review');
  const leave = async () => {
    await session.editor.keys('Escape');
    await session.editor.page.locator('.tab', { hasText: 'Review' }).waitFor({ state: 'hidden' });
    await session.editor.editorHasFocus();
  };

  it('starts with what changes the meaning, and takes no key that comes before it', async () => {
    const { editor } = session;
    await editor.open('story.umr');
    await editor.keys('Control+k', 'j', 'Enter', '2', 'a');
    await shows('row-01 :reason drop-01');
    assert.deepEqual(await texts('mark'), ['row', 'dropped']);
    assert.deepEqual(await texts('.option > :not(.meaning)'), ['Enter', ':reason', '58%', '2', ':temporal', '42%']);
    await editor.screenshot('review-mode');
    assert.equal(await editor.text(), UNDER_REVIEW);
  });

  it('settles one decision for keys that are pressed together, and types none of them', async () => {
    const { editor } = session;
    await Promise.all(['Enter', 'Enter', '2', 'a', 'x'].map((key) => editor.keys(key)));
    await shows(':modal-strength');
    await editor.keys('Control+s');
    const saved = () => readFileSync(`${editor.folder}/story.umr`, 'utf8');
    await until(() => saved() === without(UNDER_REVIEW, ':reason'), saved);
  });

  it('takes another option, and does not repeat a key that is held', async () => {
    const { editor } = session;
    await editor.page.keyboard.down('2');
    await shows('row-01 :aspect');
    await editor.page.keyboard.down('2');
    await editor.page.keyboard.up('2');
    await editor.keys('9', 'Space');
    await shows('freeze-01 :aspect');
    const expected = without(without(UNDER_REVIEW, ':reason'), ':modal-strength');
    assert.equal(await editor.text(), expected.replace('neutral-negative', 'full-negative'));
    assert.deepEqual(await texts('bdi'), ['state', 'not an event']);
  });

  it('accepts a sentence, and undoes each answer in one step', async () => {
    const { editor } = session;
    const before = await editor.text();
    await editor.keys('a');
    await shows('“soundly” has no node');
    await editor.screenshot('review-mode-later');
    assert.match(await editor.text(), /# status: accepted\n\(s2s/);
    await leave();
    await editor.keys('Control+z');
    await editor.waitForText(/none 45%/);
    assert.equal(await editor.text(), before);
    await editor.keys('Control+z');
    await editor.waitForText(/neutral-negative 60%/);
    assert.equal(await editor.text(), without(UNDER_REVIEW, ':reason'));
  });

  it('goes round the file from the cursor, and stays at the end', async () => {
    const { editor } = session;
    await editor.goTo('Nora slept');
    await editor.command('UMR: Review Decisions by Keys');
    const steps = [
      ['soundly', 'Enter'],
      [':temporal of “slept”', '2'],
      ['Accept snt3', 'Enter'],
      [':modal-strength', 'a'],
      ['freeze-01', 'a'],
      ['Nothing is left', 'Enter'],
    ];
    for (const [label, key] of steps) {
      await shows(label);
      await editor.keys(key);
    }
    await leave();
    assert.doesNotMatch(await editor.text(), /review:|drafted/);
  });

  it('takes no key once it is left', async () => {
    const { editor } = session;
    await editor.goTo('Nora slept‸');
    await editor.keys('Space', '2', 'a');
    await editor.waitForText(/Nora slept 2a/);
  });

  it('goes by F7 to the next split role of an AMR, and decides it by one key', async () => {
    const { editor } = session;
    await editor.open('harbour.amr');
    await editor.editorHasFocus();
    await editor.keys('F7');
    await editor.page.locator('.statusbar').getByText('Ln 5,').waitFor();
    await editor.keys('Control+k', 'j');
    await shows('sail-01 :destination island');
    await editor.keys('Enter');
    await shows('crowd :consist-of tourist');
    await leave();
    assert.match(await editor.text(), /:goal \(i \/ island/);
  });

  it('keeps one decision for a double click in the list', async () => {
    const { editor } = session;
    await editor.open('clicks.umr');
    await editor.page.getByRole('tab', { name: /^Annotation/ }).click();
    await rows().filter({ hasText: ':reason' }).hover();
    await editor.screenshot('review-list');
    await editor.pressOn(rows().filter({ hasText: ':reason' }), 'Keep');
    // The pause is part of the double click.
    await editor.page.waitForTimeout(300);
    await editor.page.mouse.down();
    await editor.page.mouse.up();
    await rows().filter({ hasText: ':reason' }).waitFor({ state: 'hidden' });
    // The server answers in turn, so a second Keep would have been made before this.
    await editor.goTo('Nora slept');
    await editor.command('UMR: Accept Sentence');
    await editor.waitForText(/status: accepted/);
    assert.equal((await editor.text()).split('snt3')[0], without(UNDER_REVIEW, ':reason').split('snt3')[0]);
    assert.equal(await editor.page.getByText('Cannot destructure').count(), 0);
  });

  it('opens the options of a row whose decision has just moved', async () => {
    const { editor } = session;
    const row = await rows().filter({ hasText: ':modal-strength' }).boundingBox();
    await editor.goTo('graph:‸');
    await editor.keys('Enter');
    await editor.page.mouse.click(row.x + row.width / 3, row.y + row.height / 2);
    await editor.page.locator('.action-widget .monaco-list-row.action', { hasText: 'Keep neutral-negative' }).waitFor();
  });
});
