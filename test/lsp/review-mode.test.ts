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
      'slept: “slept” is after “shone” in snt2 | “slept” overlaps “shone” in snt2 | no link',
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

  const answerFirst = async (file, answer) => {
    const { step, version } = await stateOf(file);
    await request('umr/reviewAnswer', { uri: file.uri, version, key: step.key, answer });
    return file.text;
  };
  const pictureOf = ({ uri, range }) => request('umr/picture', { uri, position: range.start });
  const CROWD =
    '# ::snt A crowd of tourists sailed to the island.\n(s / sail-01 :ARG0 (c / crowd :consist-of (t / tourist)) :destination (i / island))\n';

  it('says what each option means, and quotes the sentence at the other end of a relation', async () => {
    const file = await session.open(UNDER_REVIEW, 'umr');
    const stepFor = async (key) => (await request('umr/reviewStepByKey', { uri: file.uri, key })).step;
    const aspect = await stepFor((await pictureOf(file.at('(s2s /'))).nodes[0].attributes[0].doubt);
    assert.equal(new Set(aspect.options.map(({ meaning }) => meaning).filter(Boolean)).size, 2);
    const { context } = await stepFor((await pictureOf(file.at('(s3s /'))).otherDoubts[1].doubt);
    assert.deepEqual(
      context.map(({ label, words }) => [label, words.find(({ isMarked }) => isMarked).text]),
      [['snt2', 'shone']],
    );
  });

  it('has a step for each split role, with its words marked and its best candidate first', async () => {
    const file = await session.open(CROWD);
    const { step, left } = await stateOf(file);
    assert.deepEqual([left, step.label, step.options[0].label], [2, 'crowd :consist-of tourist', ':group']);
    assert.deepEqual(
      step.marks.map((range) => file.textOf({ range })),
      ['crowd', 'tourists'],
    );
    assert.equal(await answerFirst(file, 0), CROWD.replace(':consist-of', ':group'));
  });

  it('settles all the split roles of a sentence, and gives a hand-made graph no status', async () => {
    const settled = CROWD.replace(':consist-of', ':group').replace(':destination', ':goal');
    assert.equal(await answerFirst(await session.open(CROWD), 'sentence'), settled);
  });

  it('names a split role’s options as they will be written', async () => {
    const file = await session.open('(c / cause-01 :ARG0 (r / rain-01) :ARG1 (s / stay-01))\n');
    const { label, options } = (await stateOf(file)).step;
    assert.equal(label, 'cause-01 (stay-01, because of rain-01)');
    assert.deepEqual(options.map((each) => each.label).sort(), ['have-cause-91', 'have-reason-91']);
    assert.ok((await answerFirst(file, 1)).startsWith(`(c / ${options[1].label} `));
  });

  it('goes to the next open decision of any kind, in the order of the text', async () => {
    const file = await session.open(UNDER_REVIEW.replace(':ARG0 (s2l', ':destination (s2l'), 'umr');
    const seen = [];
    file.at('(s2s /');
    while (seen.length < 6) {
      await file.run('nextDecision');
      file.range = session.editor.shown.selection;
      seen.push(file.text.slice(file.document.offsetAt(file.range.start)).split(/\s/)[0]);
    }
    assert.deepEqual(seen, [':destination', ':aspect', ':aspect', 'soundly', '(s2s', ':reason']);
  });
});
