import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentenceStarts } from '../../server/src/language/sentences';
import { bestTree } from '../../server/src/language/spanning-tree';
import { tokenize } from '../../server/src/language/tokenizer';
import { SEEDED } from '../support/graphs';

const forms = (text: string) => tokenize(text).map((token) => token.text);

describe('the tokeniser', () => {
  const cases = {
    '“I can’t,” she said.': '“ I ca n’t , ” she said .',
    "He wouldn't've cannot": "He would n't 've can not",
    "The dogs' owner's e-mail": "The dogs ' owner 's e-mail",
    'Dr. Lee paid $1,500.50 (5%) in the U.S. today.': 'Dr. Lee paid $ 1,500.50 ( 5 % ) in the U.S. today .',
    'A well-known site: https://example.org/a?b=1.': 'A well - known site : https://example.org/a?b=1 .',
    "We do n't know .": "We do n't know .",
  };
  for (const [text, words] of Object.entries(cases)) {
    it(text, () => assert.equal(forms(text).join(' '), words));
  }

  it('loses no visible character, and gives true offsets', () =>
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        const visible = (part: string) => part.replace(/[\s\p{Cf}\p{Cc}]/gu, '');
        assert.equal(visible(forms(text).join('')), visible(text));
        for (const token of tokenize(text)) assert.equal(text.slice(token.start, token.end), token.text);
      }),
      SEEDED,
    ));

  it('finds where sentences begin', () => {
    assert.deepEqual(sentenceStarts(forms('Mr. Lee left. "Why?" I asked. "Go home."')), [0, 4, 11]);
    assert.deepEqual(sentenceStarts(forms('The flood came. 200 people died.')), [0, 4]);
    assert.deepEqual(sentenceStarts(forms('"Is it late?" The girl was at the door.')), [0, 6]);
  });
});

describe('the tree decoder', () => {
  const isTree = (heads: number[]) =>
    heads.filter((head) => head === -1).length === 1 &&
    heads.every((_, word) => heads.reduce((at) => heads[at] ?? -1, word) === -1);

  const allHeads = (size: number, length = size): number[][] =>
    length
      ? allHeads(size, length - 1).flatMap((heads) =>
          Array.from({ length: size + 1 }, (_, head) => [...heads, head - 1]),
        )
      : [[]];

  const tables = fc.integer({ min: 1, max: 4 }).chain((size) => {
    const row = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: size + 1, maxLength: size + 1 });
    return fc.array(row, { minLength: size, maxLength: size });
  });

  it('finds a tree with one root that no other beats', () =>
    fc.assert(
      fc.property(tables, (rows) => {
        const score = (heads: number[]) => heads.reduce((sum, head, word) => sum + rows[word][head + 1], 0);
        const heads = bestTree(rows);
        assert.ok(isTree(heads));
        assert.equal(score(heads), Math.max(...allHeads(rows.length).filter(isTree).map(score)));
      }),
      SEEDED,
    ));
});
