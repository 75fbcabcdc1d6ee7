import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Document } from '../../server/src/document/document';
import { fragments, FUZZ, positionIn } from '../support/fuzz';
import { useEditor } from '../support/server';

const READING = [
  'hover',
  'completion',
  'documentHighlight',
  'definition',
  'documentSymbol',
  'foldingRange',
  'inlayHint',
  'semanticTokens/range',
];
const COMMANDS = [
  'moveSentenceUp',
  'deleteSentence',
  'insertSentence',
  'renumberSentences',
  'suggestSkeleton',
  'fixAll',
];
const slips = (text: string, dialect) =>
  new Document(text, dialect).blocks.flatMap((block) => block.sentence.syntax.problems);

describe('the edit loop, fuzzed', () => {
  const session = useEditor();

  for (const dialect of ['amr', 'umr']) {
    it(`answers everything about any ${dialect} text, and no action breaks a sound file`, async function () {
      this.timeout(0);
      const example = readFileSync(`examples/harbour.${dialect}`, 'utf8');
      const steps = fc.array(fc.tuple(fc.nat(1e5), fc.nat(6), fc.option(fragments, { freq: 2 }), fc.nat(1e5)), {
        minLength: 1,
        maxLength: 6,
      });
      const property = fc.asyncProperty(steps, async (edits) => {
        const file = await session.open(example, dialect);
        for (const [at, length, typed, choice] of edits) {
          const start = positionIn(file.text, at % (file.text.length + 1)).offset;
          file.select(start, positionIn(file.text, Math.min(file.text.length, start + length)).offset);
          if (typed !== null) file.type(typed);
          file.select(positionIn(file.text, Math.min(start, file.text.length)).offset);
          await Promise.all(READING.map((method) => file.request(method)));

          const before = file.text;
          const titles = (await file.actions()).map(({ title }) => title);
          const title = titles[choice % (titles.length + 2)];
          const answer = (items) =>
            session.editor.prompts.at(-1).title.includes('words of') ? [0] : choice % items.length;
          const answers = Array(4).fill((items) => (items.length ? answer(items) : 'Gulls sleep.'));
          if (title) await file.choose({ test: (each) => each === title } as RegExp, ...answers);
          else await file.run(COMMANDS[choice % COMMANDS.length], ...answers);
          if (!slips(before, dialect).length)
            assert.deepEqual(slips(file.text, dialect), [], `${title}\n${before}\n${file.text}`);
        }
        const fresh = await session.open(file.text, dialect);
        assert.deepEqual(await file.errors(), await fresh.errors());
        await Promise.all([file.close(), fresh.close()]);
      });
      await fc.assert(property, { ...FUZZ, numRuns: process.env.FUZZ_SECONDS ? 1e9 : 40, endOnFailure: true });
    });
  }
});
