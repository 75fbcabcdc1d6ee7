import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { block } from '../../support/server';
import { useWorkbench } from './driver';

const barking = (type: string, aspect: string) =>
  block(
    1,
    'Rex <b>barks',
    `(s1b / bark-01\n    :ARG0 (s1a / ${type} :name (s1n / name :op1 "Rex"))\n    :aspect ${aspect})`,
    's1b: 2-2\ns1a: 1-1\ns1n: 0-0',
  );
const FILES = { 'ada.umr': barking('animal', 'activity'), 'bo.umr': barking('person', 'habitual') };

describe('leading a team', () => {
  const session = useWorkbench(FILES);
  const difference = (text: string) => session.editor.picture.locator('.difference', { hasText: text });
  const cursorLineIn = (name: string, line: number) =>
    session.editor.page
      .locator(`.monaco-editor[data-uri$="${name}"] .active-line-number`, { hasText: `${line}` })
      .waitFor();

  it('shows progress and inconsistencies, and opens a place', async () => {
    const { editor } = session;
    await editor.open('ada.umr');
    await editor.command('UMR: Show Progress and Inconsistencies');
    await editor
      .rows('UMR Project')
      .filter({ hasText: /ada\.umr\s*1 of 1 graphs accepted/ })
      .waitFor();
    for (const label of [/^Inconsistencies/, /Rex” has several types/, /^person/, /^snt1.*bo\.umr|^1.*bo\.umr/])
      await editor.rows('UMR Project').filter({ hasText: label }).click();
    await editor.shows('bo.umr');
    await cursorLineIn('bo.umr', 8);
    await editor.command('View: Close All Editors');
  });

  it('compares two annotations side by side, with their text as text', async () => {
    const { editor } = session;
    await editor.open('ada.umr');
    await editor.command('UMR: Compare with Another Annotation');
    await editor.pick('other annotation', 'bo.umr');
    await difference('animal').waitFor();
    assert.equal(await editor.picture.locator('.text').innerText(), 'Rex <b>barks');
    assert.deepEqual(await editor.picture.locator('mark').allInnerTexts(), [
      'bark-01 :aspect activity',
      'bark-01 :aspect habitual',
      'animal',
      'person',
    ]);
  });

  it('leads from a difference to its place in both files, also after an edit has moved it', async () => {
    const { editor } = session;
    await difference('animal').click();
    await cursorLineIn('ada.umr', 8);
    await cursorLineIn('bo.umr', 8);
    await editor.screenshot('compare');
    await editor.editorHasFocus();
    await editor.keys('Home', 'Enter');
    await cursorLineIn('bo.umr', 9);
    await difference('habitual').click();
    await cursorLineIn('ada.umr', 9);
    await cursorLineIn('bo.umr', 10);
    await editor.editorHasFocus();
    await editor.keys('Control+z');
    await editor.text();
    await editor.command('View: Close All Editors');
  });

  it('merges them into a new file, to be settled by keys', async () => {
    const { editor } = session;
    await editor.open('ada.umr');
    await editor.command('UMR: Merge with Another Annotation');
    await editor.pick('other annotation', 'bo.umr');
    await editor.rows('UMR Review').filter({ hasText: 'or B: person' }).waitFor();
    await editor.keys('Control+k', 'j');
    for (const [option, key] of [
      ['B: person', '2'],
      ['habitual', 'Enter'],
    ]) {
      await editor.picture.locator('[aria-busy=false] .option', { hasText: option }).waitFor();
      await editor.keys(key);
    }
    await editor.picture.getByText('Nothing is left').waitFor();
    await editor.page
      .locator('.monaco-editor[data-uri^=untitled] .view-lines', { hasText: /person[^]*activity/ })
      .waitFor();
    for (const [name, text] of Object.entries(FILES))
      assert.equal(readFileSync(`${editor.folder}/${name}`, 'utf8'), text);
  });
});
