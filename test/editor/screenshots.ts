// Retakes the pictures in docs/images from the packaged extension in code-server. Any files that are named are drawn
// too, in both themes, into build/screenshots.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Workbench } from './workbench/driver';

const FOLDER = 'docs/images';
const extras = Object.fromEntries(process.argv.slice(2).map((path) => [basename(path), readFileSync(path, 'utf8')]));

for (const theme of ['Light', 'Dark']) {
  const settings = { 'workbench.colorTheme': `Default ${theme} Modern`, 'workbench.activityBar.location': 'hidden' };
  const editor = await Workbench.start(extras, settings);
  try {
    if (theme === 'Light') await splitRole(editor);
    if (theme === 'Light') await review(editor);
    await editor.open('harbour.umr');
    await editor.goTo('s2p / per');
    await editor.keys('Control+b', 'Control+k', 'v');
    await editor.picture.locator('.node.current').waitFor();
    await editor.screenshot('picture', theme === 'Dark' ? FOLDER : undefined);
    for (const [name, text] of Object.entries(extras)) {
      const [, head, variable] = Array.from(text.matchAll(/\(((\S+) \/ (?!name))/g))[theme === 'Light' ? 0 : 3];
      await editor.open(name);
      await editor.goTo(head);
      await editor.picture.locator('.node.current', { hasText: variable }).waitFor();
      await editor.screenshot(`${name}-${theme}`);
    }
  } finally {
    await editor.stop();
  }
}

async function review(editor: Workbench) {
  await editor.command('UMR: Convert to UMR');
  await editor.page
    .getByRole('tree', { name: /UMR Review/ })
    .locator('.monaco-list-row', { hasNotText: 'Accept' })
    .first()
    .click();
  await editor.page.locator('.action-widget').getByText(/^Keep/).waitFor();
  await editor.screenshot('review', FOLDER);
  await editor.keys('Escape');
}

async function splitRole(editor: Workbench) {
  await editor.open('harbour.amr');
  await editor.goTo(':consist-of (t');
  await (await editor.hover()).getByText('Suggested for UMR').waitFor();
  await editor.screenshot('split-role', FOLDER);
  await editor.keys('Escape');
}
