import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { umr } from '../../support/cli';
import { useWorkbench } from './driver';

/** AMR_FILE runs the same steps on a text of your own. */
const AMR = readFileSync(process.env.AMR_FILE ?? 'examples/harbour.amr', 'utf8');

describe('converting and reviewing', () => {
  const session = useWorkbench({ 'chapter.amr': AMR, 'chapter.umr': '# mine\n' });
  const notes = async () => (await session.editor.text()).match(/^# review:/gm)?.length ?? 0;
  const rows = () =>
    session.editor.page.getByRole('tree', { name: /UMR Review/ }).locator('.monaco-list-row:not([aria-expanded])');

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

  it('keeps the other decisions and accepts the sentences from the list, until none is left', async () => {
    const { editor } = session;
    const statuses = (await editor.text()).match(/^# status: converted/gm).length;
    for (let left = (await notes()) + statuses; left > 0; left--) {
      await editor.page.locator('.pane-header', { hasText: new RegExp(`Review\\s*${left} left`) }).waitFor();
      // The count changes before the rows do, and a row that is out of date does nothing.
      await rows()
        .first()
        .and(editor.page.locator(`[aria-setsize="${left}"]`))
        .waitFor();
      // A click that follows sooner counts as the second of a double click.
      await editor.page.waitForTimeout(700);
      await rows().first().hover();
      await rows().first().getByRole('button', { name: 'Keep' }).click();
    }
    await rows().first().waitFor({ state: 'hidden' });
    assert.equal(await notes(), 0);
  });
});
