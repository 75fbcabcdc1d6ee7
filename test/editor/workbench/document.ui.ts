import assert from 'node:assert/strict';
import { NEWS } from '../../support/news';
import { useWorkbench } from './driver';

for (const theme of ['Light', 'Dark']) {
  describe(`from plain text to a whole document, in the ${theme} theme`, () => {
    const settings = { 'workbench.colorTheme': `Default ${theme} Modern`, 'workbench.activityBar.location': 'hidden' };
    const session = useWorkbench({ 'news.txt': NEWS }, settings);
    const mention = (text: string) => session.editor.picture.locator('#text .mention', { hasText: text }).first();
    const details = () => session.editor.picture.locator('#details');

    it('drafts all three layers', async () => {
      const { editor } = session;
      await editor.draft('news');
      await editor.waitForText(/:temporal \(\([^]*:modal \(\([^]*:coref \(\(/);
    });

    it('shows a chain in one colour, and goes to a node that is clicked', async () => {
      const { editor } = session;
      await editor.keys('Control+b');
      await editor.command('UMR: Show Document View');
      await mention('She').click();
      const colourOf = (text: string) => mention(text).evaluate((element) => getComputedStyle(element).backgroundColor);
      assert.equal(await colourOf('She'), await colourOf('Orla Brennan'));
      assert.notEqual(await colourOf('She'), await colourOf('bakery'));
      await editor.page.locator('.view-line', { hasText: /s3p\s\/\sperson/ }).waitFor();
      await editor.screenshot(`document-${theme}`);
    });

    it('accepts a chain, and removes and moves a link there', async () => {
      const { editor } = session;
      await details().getByRole('button', { name: 'Accept chain' }).click();
      await details().getByRole('button', { name: 'Accept chain' }).waitFor({ state: 'hidden' });
      await editor.picture.locator('#timeline .row', { hasText: 'flooded' }).click();
      const link = details().locator('.link', { hasText: 'flooded is before closed' });
      await link.getByRole('button', { name: 'Move…' }).click();
      await editor.pick('place in time', 'open-01');
      await editor.pick('How are they related', ':after');
      const moved = details().locator('.link', { hasText: 'flooded is after opened' });
      await moved.waitFor();
      await editor.screenshot(`document-moved-${theme}`);
      await moved.getByRole('button', { name: 'Remove' }).click();
      await moved.waitFor({ state: 'hidden' });
      await editor.page.locator('.editor-instance .view-lines').first().click();
      await editor.waitForText(/# confirmed: \(s1p :same-entity s3p\)/);
    });
  });
}
