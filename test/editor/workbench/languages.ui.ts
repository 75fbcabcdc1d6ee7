import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { FLEX } from '../../import/support';
import { until, useWorkbench } from './driver';

describe('a project in another language', () => {
  const session = useWorkbench({ 'tales.flextext': FLEX, 'old.txt': Buffer.from('Pr\xb9\xed.', 'latin1') as never });
  const newFiles = () => readdirSync(session.editor.folder).filter((name) => /^(?:tales|old).*umr$/.test(name));

  it('refuses a text that is not UTF-8, and writes nothing', async () => {
    const { editor } = session;
    await editor.open('old.txt');
    await editor.command('UMR: New UMR Document from Text');
    await editor.page.locator('.notification-toast', { hasText: 'not UTF-8' }).waitFor();
    assert.deepEqual(newFiles(), []);
  });

  it('makes a file of each text of a FLEx export', async () => {
    const { editor } = session;
    await editor.open('tales.flextext');
    await editor.command('UMR: New UMR Document from Text');
    await editor.shows('tales-Lake.umr');
    assert.deepEqual(newFiles(), ['tales-Lake.umr', 'tales-Rain-1.umr']);
  });

  it('drafts the next sentence as the first was finished', async () => {
    const { editor } = session;
    await editor.goTo('# sentence level graph:\n‸');
    await editor.page.keyboard.insertText('(s1k / kurun-01 :path (s1t / tapu) :aspect endeavor)\n');
    await editor.waitForText(/kurun-01/);
    await editor.command('UMR: Draft Document');
    await editor.waitForText(/\(s2k \/ kurun-01\s+:path \(s2w \/ waka\)[^]*endeavor/);
  });

  it('shows the glosses and precedents of a word', async () => {
    const { editor } = session;
    await editor.goTo('Tikuru');
    await (await editor.hover()).getByText('for its stem').waitFor();
    await editor.screenshot('precedents');
    await editor.keys('Escape');
  });

  it('lists the concepts, and renames one everywhere after a preview', async () => {
    const { editor } = session;
    await editor.page.locator('.pane-header', { hasText: 'UMR Lexicon' }).click();
    const row = editor.page
      .getByRole('tree', { name: /UMR Lexicon/ })
      .locator('.monaco-list-row', { hasText: 'kurun-01' });
    await editor.pressOn(row, 'Rename Concept');
    await editor.page.locator('.quick-input-title', { hasText: 'The new name' }).waitFor();
    await editor.page.locator('.quick-input-widget input[type=text]').fill('kurumi-01');
    await editor.keys('Enter');
    await editor.page.locator('.quick-input-list .monaco-list-row', { hasText: 'Tikuru wakami' }).waitFor();
    await editor.screenshot('lexicon');
    await editor.keys('Enter');
    await editor.waitForText(/s1k \/ kurumi-01[^]*s2k \/ kurumi-01/);
    await until(
      () =>
        editor.page
          .getByRole('tree', { name: /UMR Lexicon/ })
          .getByText('kurumi-01')
          .count(),
      () => readFileSync(`${editor.folder}/tales-Lake.umr`, 'utf8'),
    );
  });
});
