import assert from 'node:assert/strict';
import { useEditor } from '../support/server';
import { UNDER_REVIEW } from '../support/under-review';

describe('the steps of the review mode', () => {
  const session = useEditor();
  const request = (method: string, params: object) => session.editor.connection.sendRequest(method, params);
  const stateOf = ({ uri }, skipped: string[] = []) =>
    request('umr/reviewStep', { uri, position: { line: 0, character: 0 }, skipped });

  it('puts what changes the meaning first, and offers no sentence that has a skipped decision', async () => {
    const file = await session.open(UNDER_REVIEW, 'umr');
    const [skipped, seen] = [[], []];
    for (let step; (step = (await stateOf(file, skipped)).step); skipped.push(step.key)) {
      const marked = step.sentence.words.filter(({ isMarked }) => isMarked).map(({ text }) => text);
      seen.push(`${marked.join(' ')}: ${step.options.map(({ label }) => label).join(' | ')}`);
    }
    assert.deepEqual(seen, [
      'row dropped: :reason | :temporal',
      'row: neutral-negative | full-negative',
      'row: activity | state',
      'frozen: state | not an event',
      'shone: activity | state',
      'soundly: Leave it out',
      'slept: (s2s/shine-01 :after s3s/sleep-01) | (s2s/shine-01 :overlap s3s/sleep-01) | no link',
    ]);
    assert.equal((await stateOf(file, skipped)).left, 10);
  });

  it('takes an answer once, and only one that the step has', async () => {
    const file = await session.open(UNDER_REVIEW, 'umr');
    const { step, version } = await stateOf(file);
    const answer = (answer: number) => request('umr/reviewAnswer', { uri: file.uri, version, key: step.key, answer });
    await assert.rejects(answer(2), /no such option/);
    await answer(1);
    await assert.rejects(answer(1), /nothing has been decided/);
    assert.equal(file.text, UNDER_REVIEW.replace(/^# review:.*:reason.*\n/m, '').replace(':reason', ':temporal'));
  });
});
