import assert from 'node:assert/strict';
import { useEditor } from '../support/server';

describe('the line that records a decided role', () => {
  const session = useEditor();
  const LETTER = '# ::decided l :source a\n(l / letter\n    :source (a / aunt))\n';
  const codesIn = async (file) => (await file.diagnostics()).map(({ code }) => code);

  it('goes with its edge, in the same edit', async () => {
    const file = await session.open(LETTER);
    assert.equal(await file.at('aunt').run('deleteBranch'), '(l / letter)\n');
    assert.equal(file.document.version, 2);
  });

  it('still counts when its edge is turned round', async () => {
    const file = await session.open(LETTER);
    assert.match(await file.at('aunt').run('makeTop'), /^# ::decided l :source a\n\(a \/ aunt\s+:source-of/);
    assert.deepEqual(await codesIn(file), []);
  });

  it('is reported after an edit by hand, and goes with the safe fixes', async () => {
    const file = await session.open(LETTER.replace(':source (', ':topic ('));
    assert.deepEqual(await codesIn(file), ['outdated-decision']);
    assert.equal(await file.run('fixAll'), '(l / letter\n    :topic (a / aunt))\n');
  });

  it('stays while the graph has a slip, or if the annotator has written on it', async () => {
    for (const text of [
      '# ::decided l :source a\n(l / letter (a / aunt))\n',
      '# ::decided l :source a (ask Bo)\n(l / letter)\n',
    ])
      assert.match(await (await session.open(text)).run('fixAll'), /::decided/);
  });
});
