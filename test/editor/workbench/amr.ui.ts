import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { useWorkbench } from './driver';

describe('the packaged extension, with an AMR file', () => {
  const session = useWorkbench({
    'markup.amr': '# ::snt <img src=x> hi\n(x / <b>bold :name (n / name :op1 "<script>"))\n',
  });

  it('flags, explains and fixes a split role', async () => {
    const { editor } = session;
    await editor.open('harbour.amr');
    await editor.page.locator('.squiggly-info').first().waitFor();
    await editor.goTo(':destination');
    await (await editor.hover()).getByText('Suggested for UMR').waitFor();
    await editor.screenshot('hover');
    await editor.keys('Escape');
    assert.match((await editor.quickFixes())[0], /Change :destination to :goal/);
    await editor.screenshot('quick-fix');
    await editor.keys('Enter');
    await editor.waitForText(/:goal \(i \/ island\)/);
  });

  it('suggests a skeleton from the palette', async () => {
    const { editor } = session;
    await editor.goTo('Since the wind');
    await editor.command('UMR: Suggest Skeleton for Sentence');
    await editor.waitForText(/anchor\.\n(?:#.*\n)*\(r \/ raise-01\n[^]*drop-01/);
    await editor.screenshot('skeleton');
  });

  it('accepts the confident roles after a preview', async () => {
    const { editor } = session;
    await editor.command('UMR: Accept All Roles Above a Confidence');
    await editor.pick('at least', '', 'anything');
    await editor.page.locator('.quick-input-title', { hasText: 'guesses' }).waitFor();
    await editor.screenshot('accept-all');
    await editor.keys('Enter');
    await editor.waitForText(/:group \(t \/ tourist/);
  });

  it('finds a precedent', async () => {
    const { editor } = session;
    await editor.command('UMR: Search Graphs by Pattern');
    await editor.page.locator('.quick-input-title', { hasText: 'Search the graphs' }).waitFor();
    await editor.type('(* / * :goal *)\n');
    await editor.page.locator('.quick-input-title', { hasText: '2 found' }).waitFor();
    await editor.screenshot('search');
    await editor.pick('2 found', 'rowed');
    await editor.shows('harbour.umr');
  });

  it('draws the graph at the cursor, goes to a clicked node, and keeps the picture through a slip', async () => {
    const { editor } = session;
    await editor.goTo('rest-01');
    await editor.keys('Control+k', 'v');
    await editor.picture.locator('.node.current', { hasText: 'rest-01' }).waitFor();
    assert.equal(await editor.picture.locator('.reentrancy').count(), 1);
    await editor.picture.locator('.node', { hasText: 's2t / too' }).click();
    await editor.picture.locator('.node.current', { hasText: 'too' }).waitFor();
    await editor.screenshot('picture');
    await editor.keys('Backspace');
    await editor.picture.getByText('how it last stood').waitFor();
    assert.equal(await editor.picture.locator('.node').count(), 4);
    await editor.keys('Control+z');
  });

  it('shows and exports markup in a file as text', async () => {
    const { editor } = session;
    await editor.open('markup.amr');
    await editor.picture.locator('.node', { hasText: 'x / <b>bold' }).waitFor();
    assert.equal(await editor.picture.locator('#sentence').innerText(), '<img src=x> hi');
    await editor.picture.getByText('Export SVG').click();
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await editor.page.locator('.explorer-folders-view').getByText('markup.amr.svg').waitFor();
    assert.match(readFileSync(`${editor.folder}/markup.amr.svg`, 'utf8'), /^<svg xmlns[^]*:name "&lt;script&gt;"/);
  });
});
