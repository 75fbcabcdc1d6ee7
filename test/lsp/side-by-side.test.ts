import assert from 'node:assert/strict';
import { block, useEditor } from '../support/server';

describe('two annotations side by side', () => {
  const session = useEditor();

  /** Each row as its concepts, and each difference as its wording and the text at its place in either file. */
  async function compare(textA: string, textB: string, language = 'amr') {
    const files = [await session.open(textA, language), await session.open(textB, language)];
    const [uri, other] = files.map((file) => file.uri);
    const { sentences, ...rest } = await session.editor.connection.sendRequest('umr/compare', { uri, other });
    const rows = sentences.flatMap((sentence) => sentence.rows);
    const differences = rows
      .flatMap((row) => row.differences)
      .map(({ texts, places }) => [...texts, ...places.map((range, side) => range && files[side].textOf({ range }))]);
    return { ...rest, pairs: rows.map(({ nodes }) => nodes.map((node) => node?.concept).join('|')), differences };
  }

  it('pairs nodes whatever their variables and order, and sets rival answers against each other', async () => {
    const { pairs, differences } = await compare(
      '(c / chase-01 :ARG0 (x / cat :quant 2) :ARG1 (m / moth))',
      '(z1 / chase-01 :ARG2 (z2 / moth) :ARG0 (z3 / dog :quant 3))',
    );
    assert.deepEqual(pairs, ['chase-01|chase-01', 'cat|dog', 'moth|moth']);
    assert.deepEqual(differences, [
      ['cat', 'dog', 'x / cat', 'z3 / dog'],
      ['cat :quant 2', 'dog :quant 3', ':quant 2', ':quant 3'],
      ['chase-01 :ARG1 moth', 'chase-01 :ARG2 moth', ':ARG1', ':ARG2'],
    ]);
  });

  it('leads to the node from which one side lacks a branch', async () => {
    const { pairs, differences } = await compare(
      '(s / sail-01 :ARG1 (b / boat) :time (d / dawn))',
      '(s / sail-01 :ARG1 (b / boat :mod (o / old)) :time (d / dawn))',
    );
    assert.deepEqual(pairs, ['sail-01|sail-01', 'boat|boat', '|old', 'dawn|dawn']);
    assert.deepEqual(differences, [
      [null, 'old', 'b / boat', 'o / old'],
      [null, 'boat :mod old', 'b / boat', ':mod'],
    ]);
  });

  it('finds alignments and document relations', async () => {
    const raining = (words: string, role: string) =>
      block(1, 'It rained', '(s1r / rain-01)', `s1r: ${words}`, `(s1s0 / sentence :temporal ((DCT ${role} s1r)))`);
    const { differences } = await compare(raining('2-2', ':before'), raining('1-2', ':overlap'), 'umr');
    assert.deepEqual(
      differences.map((each) => each.slice(2)),
      [
        ['s1r: 2-2', 's1r: 1-2'],
        ['(DCT :before s1r)', '(DCT :overlap s1r)'],
      ],
    );
  });

  it('leaves out the sentences that agree, and has no place in a file that lacks one', async () => {
    const shared = '# ::id 1\n(g / gull)\n\n';
    const { total, differing, pairs, differences } = await compare(`${shared}# ::id 2\n(t / tern)\n`, shared);
    assert.deepEqual([total, differing, pairs], [2, 1, ['tern|']]);
    assert.deepEqual(differences.at(-1), ['tern', null, 't / tern', null]);
  });
});
