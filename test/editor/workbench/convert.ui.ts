import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { umr } from '../../support/cli';
import { useWorkbench } from './driver';

/** AMR_FILE runs the same steps on a text of your own. */
const AMR = readFileSync(process.env.AMR_FILE ?? 'examples/harbour.amr', 'utf8');

describe('converting and reviewing', () => {
  const session = useWorkbench({ 'chapter.amr': AMR, 'chapter.umr': '# mine\n' });
  const notes = async () => (await session.editor.text()).match(/^# review:/gm)?.length ?? 0;
  const rows = () => session.editor.rows('UMR Review').and(session.editor.page.locator(':not([aria-expanded])'));

  it('writes a new file with the same text as the command line, and overwrites nothing', async () => {
    const { editor } = session;
    await editor.open('chapter.amr');
    await editor.command('UMR: Convert to UMR');
    await editor.shows('chapter-2.umr');
    assert.equal(await editor.text(), umr(['convert', '-'], { input: AMR }).stdout);
    assert.deepEqual(
      ['amr', 'umr'].map((dialect) => readFileSync(`${editor.folder}/chapter.${dialect}`, 'utf8')),
      [AMR, '# mine\n'],
    );
  });

  it('lists the unsure decisions, and takes an alternative', async () => {
    const { editor } = session;
    const before = await notes();
    await rows().filter({ hasNotText: 'Accept' }).first().click();
    await editor.page.locator('.action-widget .monaco-list-row.action', { hasText: 'Keep' }).waitFor();
    await editor.screenshot('review');
    await editor.keys('ArrowDown', 'Enter');
    await editor.page.locator('.tab.dirty').waitFor();
    assert.equal(await notes(), before - 1);
  });

  it('drafts the document graphs from the button of its message', async () => {
    const { editor } = session;
    await editor.command('Notifications: Show Notifications');
    await editor.page.getByRole('button', { name: 'Draft Document Graphs' }).click();
    await editor.waitForText(/# relations: drafted[^]*:temporal \(\(/);
    await editor.screenshot('document-graphs');
    await editor.command('Notifications: Clear All Notifications');
  });

  it('accepts a sentence from the list', async () => {
    const { editor } = session;
    const row = rows().filter({ hasText: /^Accept snt1\D/ });
    await editor.pressOn(row, 'Keep');
    await editor.waitForText(/# status: accepted\n(?:#.*\n)*\(s1/);
    await row.waitFor({ state: 'hidden' });
  });

  it('keeps all that is left without the mouse, at one key each', async () => {
    const { editor } = session;
    const left = (await notes()) + (await editor.text()).match(/^# status: (?:converted|drafted)/gm).length;
    await editor.command('View: Focus First Editor Group');
    await editor.keys('Control+k', 'j');
    for (let count = left; count > 0; count--) {
      await editor.picture.locator('[aria-busy=false] #progress', { hasText: ` ${count} left` }).waitFor();
      await editor.keys('Enter');
    }
    await editor.picture.getByText('Nothing is left').waitFor();
    assert.doesNotMatch(await editor.text(), /^# (?:review:|status: converted|\w+: drafted)/m);
  });
});
