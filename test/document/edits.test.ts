import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Document } from '../../server/src/document/document';
import { LineIndex } from '../../server/src/text/lines';
import { fragments, FUZZ, positionIn } from '../support/fuzz';

const examples = {
  amr: readFileSync('examples/harbour.amr', 'utf8'),
  umr: readFileSync('examples/harbour.umr', 'utf8'),
};

describe('a document under edits', () => {
  for (const dialect of ['amr', 'umr'] as const) {
    it(`equals a fresh reading of the same ${dialect} text`, function () {
      this.timeout(0);
      const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(3), fc.nat(400)), fragments), { maxLength: 12 });
      fc.assert(
        fc.property(edits, fc.constantFrom('\n', '\r\n'), (steps, lineBreak) => {
          let text = examples[dialect].repeat(2).replaceAll('\n', lineBreak);
          const document = new Document(text, dialect);
          for (const [at, length, inserted] of steps) {
            const start = positionIn(text, at % (text.length + 1));
            const end = positionIn(text, Math.min(text.length, start.offset + length));
            document.edit({ start, end }, inserted);
            text = text.slice(0, start.offset) + inserted + text.slice(end.offset);
            const texts = (each: Document) => each.blocks.map((block) => block.text);
            assert.deepEqual(texts(document), texts(new Document(text, dialect)));
            const last = document.blocks.at(-1);
            assert.deepEqual(document.positionOf(last, last.text.length), new LineIndex(text).positionAt(text.length));
          }
          for (const block of document.blocks) {
            for (const { start, end } of block.sentence.syntax.problems)
              assert.ok(start <= end && end <= block.text.length);
          }
        }),
        FUZZ,
      );
    });
  }

  it('replaces only the sentence that an edit touches', () => {
    const document = new Document(examples.amr.repeat(50), 'amr');
    const before = [...document.blocks];
    const place = document.positionOf(before[101], before[101].text.indexOf('(c / crowd'));
    document.edit({ start: place, end: place }, '((\n');
    assert.deepEqual(
      before.filter((block) => !document.has(block)),
      [before[101]],
    );
    assert.equal(document.blocks.length, before.length);
  });
});
