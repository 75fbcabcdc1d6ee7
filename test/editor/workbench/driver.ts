import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { folderWith } from '../../support/cli';
import { startCodeServer } from '../code-server';

const EXAMPLES = Object.fromEntries(
  readdirSync('examples').map((name) => [name, readFileSync(join('examples', name), 'utf8')]),
);

const PATIENCE_MILLISECONDS = 1000 * Number(process.env.PATIENCE_SECONDS ?? 120);

/** Waits for a condition that no element of the page shows. */
export async function until(isMet: () => unknown, describe: () => string) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; !(await isMet()); await setTimeout(50)) {
    assert.ok(Date.now() < deadline, describe());
  }
}

/** A person at code-server, with the packaged extension installed. */
export class Workbench {
  private file = '';

  private constructor(
    readonly page,
    readonly folder: string,
    readonly stop: () => Promise<void>,
  ) {}

  static async start(files: Record<string, string> = {}, settings = {}, prepare?: (folder: string) => void) {
    const vsix = resolve('build', `umr-${process.platform}-${process.arch}.vsix`);
    const { address, page, stop } = await startCodeServer({ vsix, settings });
    const folder = folderWith(
      Object.fromEntries(Object.entries({ ...EXAMPLES, ...files }).map(([name, text]) => [`harbour/${name}`, text])),
    );
    prepare?.(join(folder, 'harbour'));
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    await page.goto(`http://${address}/?folder=${encodeURIComponent(join(folder, 'harbour'))}`);
    await page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
    return new Workbench(page, join(folder, 'harbour'), stop);
  }

  async keys(...keys: string[]) {
    for (const key of keys) {
      // A chord is broken off if the focus is still on its way back from a picker.
      if (key === 'Control+k') await this.editorHasFocus();
      await this.page.keyboard.press(key);
      if (key === 'Control+k') await this.page.locator('.statusbar').getByText('Waiting for second key').waitFor();
    }
  }

  async editorHasFocus() {
    await this.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
    await this.page.locator('.editor-instance .monaco-editor.focused').first().waitFor();
  }

  type(text: string) {
    return this.page.keyboard.type(text, { delay: 15 });
  }

  /** Waits for a picker with that title, narrows it by typing, and takes the row that has the text. */
  async pick(title: string | RegExp, typed = '', row: string | RegExp = typed) {
    await this.page.locator('.quick-input-title', { hasText: title }).waitFor();
    await this.page.locator('.quick-input-widget input[type=text]').fill(typed);
    await this.clickRow(row);
  }

  async command(title: string) {
    await this.quickOpen(`>${title}`);
    await this.clickRow(title);
  }

  async open(name: string) {
    await this.quickOpen(name);
    await this.clickRow(name);
    await this.shows(name);
  }

  async shows(name: string) {
    await this.page.locator('.tab.active', { hasText: name }).waitFor();
    await this.page.locator(`.editor-instance .monaco-editor[data-uri$="${name}"]`).first().waitFor();
    if (/mr$/.test(name)) await this.page.getByText('UMR ready').waitFor();
    this.file = name;
  }

  /** Saves, and reads the file from the disk. An edit from the server can leave it unsaved again. */
  async text() {
    const isUnsaved = () => this.page.locator('.tab.dirty').count();
    await until(
      async () => !(await isUnsaved()) || (await this.page.keyboard.press('Control+Alt+s'), false),
      () => 'The files are never saved.',
    );
    return readFileSync(join(this.folder, this.file), 'utf8');
  }

  async waitForText(pattern: RegExp) {
    let text = '';
    await until(
      async () => pattern.test((text = await this.text())),
      () => `${pattern} is not in\n${text}`,
    );
  }

  /** Puts the cursor at the `‸`, which by default follows the first character. */
  async goTo(marked: string) {
    const text = await this.text();
    const start = text.indexOf(marked.replace('‸', ''));
    assert.ok(start >= 0, `"${marked}" is not in\n${text}`);
    const lines = text.slice(0, start + (marked.includes('‸') ? marked.indexOf('‸') : 1)).split('\n');
    await this.quickOpen(`:${lines.length}:${lines.at(-1).length + 1}`);
    await this.clickRow(new RegExp(`line ${lines.length}\\b`));
    await this.editorHasFocus();
  }

  /** Makes a document of a text file, and drafts it. */
  async draft(stem: string) {
    await this.open(`${stem}.txt`);
    await this.command('UMR: New UMR Document from Text');
    await this.pick('laid out', 'Running text');
    await this.shows(`${stem}.umr`);
    await this.command('UMR: Draft Document');
    await this.waitForText(/# relations: drafted/);
    await this.page.locator('.notification-toast', { hasText: 'Drafted' }).waitFor();
    await this.command('Notifications: Clear All Notifications');
  }

  async hover() {
    await this.keys('Control+k', 'Control+i');
    return this.page.locator('.monaco-hover:not(.hidden)').first();
  }

  async quickFixes() {
    await this.keys('Control+.');
    const rows = this.page.locator('.action-widget .monaco-list-row.action');
    await rows.first().waitFor();
    return rows.allInnerTexts();
  }

  /** Types, waits until completion has that entry selected, and accepts it. */
  async complete(typed: string, label: string) {
    await this.type(typed);
    await this.page
      .locator('.suggest-widget.visible .monaco-list-row.focused .label-name')
      .getByText(label, { exact: true })
      .waitFor();
    await this.keys('Tab');
  }

  /** The rows of one of the extension's views. */
  rows(view: string) {
    return this.page.getByRole('tree', { name: new RegExp(view) }).locator('.monaco-list-row');
  }

  /** A row shows its buttons only under the mouse, and a list that is refreshed can move it away from there. */
  async pressOn(row: Locator, name: string) {
    const isPressed = async () => {
      await row.hover();
      return row
        .getByRole('button', { name })
        .click({ timeout: 2000 })
        .then(
          () => true,
          () => false,
        );
    };
    await until(isPressed, () => `The row has no button "${name}".`);
  }

  get picture() {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  async screenshot(name: string, folder = 'build/screenshots') {
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
  }

  private async quickOpen(text: string) {
    await this.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
    await this.keys('F1');
    await this.page.locator('.quick-input-widget input[type=text]').fill(text);
  }

  private async clickRow(text: string | RegExp) {
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first().click();
  }
}

export function useWorkbench(...options: Parameters<typeof Workbench.start>) {
  const handle = { editor: undefined as Workbench };
  before(async () => (handle.editor = await Workbench.start(...options)));
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await handle.editor.screenshot('failure');
  });
  after(() => handle.editor.stop());
  return handle;
}
