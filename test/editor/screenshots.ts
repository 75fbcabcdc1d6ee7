// Retakes the pictures in docs/images from the packaged extension in code-server. Any files that are named are drawn
// too, in both themes, into build/screenshots.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { NEWS } from '../support/news';
import { Workbench } from './workbench/driver';

const extras = Object.fromEntries(process.argv.slice(2).map((path) => [basename(path), readFileSync(path, 'utf8')]));
const FILES = {
  'flood.txt': 'As the storm had flooded the road, Nora could not leave.\n',
  'news.txt': NEWS,
  'second.umr': readFileSync('examples/harbour.umr', 'utf8')
    .replace(':goal (s1h / harbour)', ':place (s1h / port)')
    .replace(':aspect performance', ':aspect endeavor')
    .replace('\n        :refer-number singular)\n    :place', ')\n    :place')
    .replace('(s2w :after s2r)', '(s2w :overlap s2r)'),
  ...extras,
};
const SCENES = { Light: [splitRole, compare, review], Dark: [picture, documentView] };

for (const [theme, scenes] of Object.entries(SCENES)) {
  const settings = { 'workbench.colorTheme': `Default ${theme} Modern`, 'workbench.activityBar.location': 'hidden' };
  const editor = await Workbench.start(FILES, settings);
  try {
    await editor.keys('Control+b');
    for (const scene of scenes) {
      await scene(editor);
      await editor.text();
      await editor.command('View: Close All Editors');
    }
    for (const [name, text] of Object.entries(extras)) {
      const [, head, variable] = Array.from(text.matchAll(/\(((\S+) \/ (?!name))/g))[theme === 'Light' ? 0 : 3];
      await showPicture(editor, name, head);
      await editor.picture.locator('.node.current', { hasText: variable }).waitFor();
      await editor.screenshot(`${name}-${theme}`);
    }
  } finally {
    await editor.stop();
  }
}

async function take(editor: Workbench, name: string) {
  // Where the pointer rests, a tooltip would appear.
  await editor.page.mouse.move(300, 10);
  await editor.screenshot(name, 'docs/images');
}

async function showPicture(editor: Workbench, name: string, at: string) {
  await editor.open(name);
  await editor.goTo(at);
  await editor.keys('Control+k', 'v');
  await editor.picture.locator('.node').first().waitFor();
}

async function splitRole(editor: Workbench) {
  await editor.open('harbour.amr');
  await editor.goTo(':consist-of (t');
  await (await editor.hover()).getByText('Suggested for UMR').waitFor();
  await take(editor, 'split-role');
  await editor.keys('Escape');
}

async function compare(editor: Workbench) {
  await editor.open('harbour.umr');
  await editor.command('UMR: Compare with Another Annotation');
  await editor.pick('other annotation', 'second.umr');
  await editor.picture.locator('.difference', { hasText: ':goal' }).click();
  await editor.page
    .locator('.monaco-editor[data-uri$="second.umr"] .view-overlays [class*=TextEditorDecorationType]')
    .waitFor();
  await take(editor, 'compare');
}

async function review(editor: Workbench) {
  const size = editor.page.viewportSize();
  await editor.page.setViewportSize({ width: 1600, height: 680 });
  await editor.draft('flood');
  await showPicture(editor, 'flood.umr', '/ leave');
  await editor.keys('Control+k', 'j');
  const page = editor.page.locator('iframe.webview.ready').last().contentFrame().frameLocator('#active-frame');
  await page.locator('[aria-busy=false] h1').waitFor();
  await editor.keys('Space');
  await page.locator('[aria-busy=false] h1', { hasText: 'flood-01' }).waitFor();
  await take(editor, 'review');
  await editor.keys('Escape');
  await editor.editorHasFocus();
  await editor.page.setViewportSize(size);
}

async function picture(editor: Workbench) {
  await editor.draft('flood');
  await showPicture(editor, 'flood.umr', '/ flood');
  await editor.picture.locator('.doubt', { hasText: ':aspect' }).click();
  await editor.picture.locator('#options .option').first().waitFor();
  await take(editor, 'picture');
  await editor.keys('Escape');
}

async function documentView(editor: Workbench) {
  await editor.draft('news');
  await editor.command('UMR: Show Document View');
  await editor.picture.locator('#text .mention', { hasText: 'She' }).first().click();
  await editor.page.locator('.view-line', { hasText: /s3p\s\/\sperson/ }).waitFor();
  await take(editor, 'document');
}
