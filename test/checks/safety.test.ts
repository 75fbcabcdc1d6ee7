import assert from 'node:assert/strict';
import { check, sentence } from './support';

describe('safe fixes', () => {
  it('leave an Index that shows the alignments to be counted in another way', () => {
    const aligned = sentence(1, '(s1b / bark-01)', '', 's1b: 2-2', 'Dogs bark');
    for (const header of [
      'Index: 0 1\nWords: Dogs bark',
      'Index: 1 2\nWords: Big dogs\tbark',
      'Index: 1 2\nWords: Dogs\u00a0bark',
    ]) {
      const text = aligned.replace(/Index:.*\n.*/, header);
      assert.ok(check(text).fixedAll().includes(header), header);
    }
    const unaligned = aligned.replace('2-2', '0-0');
    assert.equal(check(unaligned.replace(/Index:.*/, 'Index: 1')).fixedAll(), unaligned);
  });

  it('leave a repeated number, which may be a slip for the next', () => {
    const text = '(a / and :op1 (c / cat) :op1 c)\n';
    assert.equal(check(text, { dialect: 'amr' }).fixedAll(), text);
  });

  it('put no typographic quotes inside a title', () => {
    assert.equal(check('(c / city :wiki ‘Oslo’)\n', { dialect: 'amr' }).fixedAll(), '(c / city :wiki "Oslo")\n');
  });
});

describe("AMR's short forms for sets", () => {
  it('are no errors, in either dialect', () => {
    assert.deepEqual(check('(b / boat :subset-of (f / fleet))', { dialect: 'amr' }).errors, []);
    assert.deepEqual(check(sentence(1, '(s1b / boat :subset (s1y / yacht))')).errors, []);
  });
});
