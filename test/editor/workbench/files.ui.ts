import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { block } from '../../support/server';
import { useWorkbench } from './driver';

const BARKING = block(1, 'The dog barked', '(s1b / bark-01\n    :ARG0 (s1d / dog))', 's1b: 3-3\ns1d: 2-2');

function commitWithSlip(folder: string) {
  writeFileSync(join(folder, 'dog.umr'), BARKING.replace(':ARG0', ':AGR0'));
  const git = 'git -c user.name=test -c user.email=test@example.org';
  execSync(`git init --quiet && git add . && ${git} commit --quiet --message start`, { cwd: folder });
  writeFileSync(join(folder, 'dog.umr'), BARKING);
}

describe('the packaged extension, in a git repository', () => {
  const session = useWorkbench(
    { 'bank.txt': '# A few graphs\n\n(g / go-02 :AGR0 (b / boy))\n', 'new.umr': block(1, 'Pia gave Bo a boat') },
    {},
    commitWithSlip,
  );
  const notice = (text: string) => session.editor.page.locator('.notification-toast', { hasText: text });
  const problems = (count: string) =>
    session.editor.page.locator(`#status\\.problems [aria-label^="${count}"]`).first().waitFor();

  it('has no problems from the committed version, and leaves F7 to the diff viewer', async () => {
    const { editor } = session;
    await editor.open('dog.umr');
    await editor.page.locator('.dirty-diff-glyph').first().waitFor();
    await editor.command('Git: Open Changes');
    await editor.page.locator('.monaco-diff-editor .char-insert').first().waitFor();
    await editor.editorHasFocus();
    await editor.keys('F7');
    await editor.page.locator('.diff-review-row').first().waitFor();
    await problems('No Problems');
    await editor.command('View: Close All Editors');
  });

  it('shifts the alignments when a word is deleted, and undoes that', async () => {
    const { editor } = session;
    await editor.open('dog.umr');
    await editor.goTo('Words: The ‸');
    await editor.keys('Control+Backspace');
    await editor.waitForText(/Index: 1 +2\nWords: dog barked\n[^]*s1b: 2-2\ns1d: 1-1\n/);
    await editor.keys('Control+z', 'Control+z');
    await editor.waitForText(/Words: The dog barked/);
    assert.equal(await editor.text(), BARKING);
  });

  it('says why a sentence without a graph has no picture to export', async () => {
    const { editor } = session;
    await editor.open('new.umr');
    await editor.command('UMR: Export Graph Picture');
    await notice('There is no graph at the cursor').waitFor();
    await editor.command('View: Close All Editors');
  });

  it('completes an inflected word with its sense first, on the blank line under the heading', async () => {
    const { editor } = session;
    await editor.open('new.umr');
    await editor.goTo('# sentence level graph:\n‸');
    await editor.complete('(gave', 'give-01');
    await editor.waitForText(/graph:\n\(s1g \/ give-01\)\n# alignment:\ns1g: 2-2/);
    await problems('No Problems');
  });

  it('exports a picture that has not been shown yet', async () => {
    const { editor } = session;
    await editor.command('UMR: Export Graph Picture');
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await editor.page.locator('.explorer-folders-view').getByText('new.umr.svg').waitFor();
    assert.match(readFileSync(join(editor.folder, 'new.umr.svg'), 'utf8'), /give-01/);
    await editor.command('View: Close All Editors');
  });

  it('offers to read a text file of graphs as AMR', async () => {
    const { editor } = session;
    await editor.open('bank.txt');
    await notice('holds AMR graphs').getByRole('button', { name: 'Read as AMR' }).click();
    await problems('Errors: 1');
  });
});
