import assert from 'node:assert/strict';
import { block, useEditor } from '../support/server';

describe('a merge in the editor', () => {
  const session = useEditor();
  const request = (method: string, params: object) => session.editor.connection.sendRequest(method, params);
  const barking = (concept: string, aspect: string) =>
    block(1, 'Dogs bark', `(s1b / bark-01 :ARG0 (s1d / ${concept}) :aspect ${aspect})`, 's1b: 2-2\ns1d: 1-1');

  it('is settled in the review mode', async () => {
    const a = await session.open(barking('dog', 'activity'), 'umr');
    const b = await session.open(barking('hound', 'habitual'), 'umr');
    const file = await session.open(await request('umr/merge', { uri: a.uri, other: b.uri }), 'umr');
    const { uri } = file;
    const seen = [];
    for (const answer of [0, 1]) {
      const { step, version } = await request('umr/reviewStep', {
        uri,
        position: { line: 0, character: 0 },
        skipped: [],
      });
      const marked = step.sentence.words.filter(({ isMarked }) => isMarked).map(({ text }) => text);
      seen.push([...marked, ...step.options.map(({ label }) => label)]);
      await request('umr/reviewAnswer', { uri, version, key: step.key, answer });
    }
    assert.deepEqual(seen, [
      ['Dogs', 'A: dog', 'B: hound'],
      ['bark', 'A: bark-01 :aspect activity', 'B: bark-01 :aspect habitual'],
    ]);
    assert.equal(file.text, barking('dog', 'habitual'));
  });
});
