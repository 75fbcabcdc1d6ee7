import assert from 'node:assert/strict';
import { block } from '../../support/server';
import { UNDER_REVIEW } from '../../support/under-review';
import { useWorkbench } from './driver';

/** 46 nodes, with reentrancies that skip levels, lead back up, and loop. */
const VOYAGE = `(s1a / and ${Array.from(
  { length: 9 },
  (_, n) => `:op${n + 1} (s1r${n + 1} / row-01 :aspect activity :quote s1a :ARG0 ${n ? 's1b1' : 's1r1'}
    :ARG1 (s1b${n + 1} / boat :mod (s1o${n + 1} / old) :refer-number singular)
    :goal (s1i${n + 1} / island :mod (s1f${n + 1} / far)))`,
).join('\n')})`;

/** The smallest text as it is shown, and the wires that pass through a box. It runs in the page. */
function faultsOf(stage) {
  const scale = stage.getScreenCTM().a;
  const sizes = [...stage.querySelectorAll('text')].map((text) => parseFloat(getComputedStyle(text).fontSize) * scale);
  const boxes = [...stage.querySelectorAll('.node > rect, .reference > rect')].map((box) =>
    box.getBoundingClientRect(),
  );
  const hidden = [...stage.querySelectorAll('.wire path')].filter((path) =>
    Array.from({ length: 200 }, (_, at) =>
      path.getPointAtLength((at / 200) * path.getTotalLength()).matrixTransform(path.getScreenCTM()),
    ).some(({ x, y }) =>
      boxes.some((box) => x > box.left + 2 && x < box.right - 2 && y > box.top + 2 && y < box.bottom - 2),
    ),
  );
  return { isReadable: Math.min(...sizes) >= 10, hidden: hidden.length };
}

describe('reviewing in the picture', () => {
  const session = useWorkbench({ 'story.umr': UNDER_REVIEW, 'voyage.umr': block(1, 'We rowed', VOYAGE) });
  const doubt = (text: string) => session.editor.picture.locator('.doubt', { hasText: text });
  const option = (text: string) => session.editor.picture.locator('#options .option', { hasText: text });

  it('marks the doubtful attributes and roles', async () => {
    const { editor } = session;
    await editor.open('story.umr');
    await editor.goTo('s1g / gull');
    await editor.keys('Control+b', 'Control+k', 'v');
    await doubt(':reason').waitFor();
    assert.deepEqual(await editor.picture.locator('.doubt').allTextContents(), [
      ':reason ?',
      ':aspect activity ?',
      ':modal-strength neutral-negative ?',
    ]);
  });

  it('opens the options by a key, and changes nothing when they are dismissed', async () => {
    const { editor } = session;
    await doubt(':aspect').press('Enter');
    await option('state').waitFor();
    await editor.screenshot('picture-options');
    await editor.keys('Escape');
    await option('state').waitFor({ state: 'hidden' });
    assert.equal(await editor.text(), UNDER_REVIEW);
  });

  it('takes an option by a click, which one undo takes back', async () => {
    const { editor } = session;
    await doubt(':reason').click();
    await option(':temporal').click();
    await doubt(':reason').waitFor({ state: 'hidden' });
    await editor.editorHasFocus();
    assert.equal(
      await editor.text(),
      UNDER_REVIEW.replace(/^# review:.*:reason.*\n/m, '').replace(':reason', ':temporal'),
    );
    await editor.keys('Control+z');
    await doubt(':reason').waitFor();
    assert.equal(await editor.text(), UNDER_REVIEW);
  });

  it('offers the decisions that are not in the graph below it', async () => {
    const { editor } = session;
    await editor.goTo('s3s / sleep');
    await editor.picture.getByRole('button', { name: 'soundly' }).click();
    await option('Leave it out').waitFor();
    await editor.keys('Enter');
    await editor.waitForText(/drafted\n# review: :temporal/);
    await editor.editorHasFocus();
  });

  it('settles a split role of an AMR by a digit', async () => {
    const { editor } = session;
    await editor.open('harbour.amr');
    await editor.goTo('sail-01');
    await doubt(':destination').click();
    await option(':recipient').waitFor();
    await editor.keys('2');
    await editor.waitForText(/:recipient \(i \/ island/);
    await editor.editorHasFocus();
  });

  it('draws a large graph so that it can be read, with no wire behind a box, in either form', async () => {
    const { editor } = session;
    const faults = () => editor.picture.locator('#stage').evaluate(faultsOf);
    await editor.open('voyage.umr');
    await editor.goTo('s1a / and');
    await editor.picture.locator('.node.current', { hasText: 's1a / and' }).waitFor();
    assert.equal(await editor.picture.locator('.node').count(), 46);
    assert.deepEqual(await faults(), { isReadable: true, hidden: 0 });
    await editor.picture.getByRole('button', { name: 'Graph', exact: true }).click();
    await editor.picture.getByRole('button', { name: 'Outline' }).waitFor();
    await editor.screenshot('picture-large');
    assert.deepEqual(await faults(), { isReadable: true, hidden: 0 });
  });
});
