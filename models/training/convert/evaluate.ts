// Usage: evaluate.ts DATA [--split test] [--show TEXT]
// Converts the parallel texts and scores them against the release. --show prints both graphs, for dev or train only.
import { parseArgs } from 'node:util';
import { Document } from '../../../server/src/document/document';
import { alignedWords } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { convertDocument } from '../../../server/src/pipelines/convert';
import { smatch } from '../../../server/src/score/smatch';
import { aspectOf, modalStrengthOf } from '../aspect/labels';
import { readParallelTexts, type ParallelText } from '../data/graphs';
import { graphOf, inference } from '../draft/drafts';
import { Tallies } from '../draft/tallies';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { split: { type: 'string' }, show: { type: 'string' } },
});
const split = values.split === 'train' ? 'train' : values.split === 'test' && !values.show ? 'test' : 'dev';
/** The release keeps these in the document graph, or lacks them. */
const IGNORED = [':wiki', ':modal-strength', ':modal-predicate'];
const tallies = new Tallies();

for (const text of readParallelTexts(positionals[0]!, split).filter(({ name }) => (values.show ?? name) === name)) {
  const source = new Document(text.amr.map((sentence) => `${sentence.source.trimEnd()}\n\n`).join(''), 'amr');
  const result = await convertDocument(source, inference);
  const converted = new Document(result.text, 'umr').blocks.map((block) => block.sentence);
  for (const annotation of text.annotations)
    annotation.forEach((gold, at) => compare(text, text.amr[at]!, converted[at]!, gold));
}
tallies.print();

function compare({ genre, isManual }: ParallelText, amr: Sentence, ours: Sentence, gold: Sentence): void {
  const ignored = isManual ? IGNORED : [...IGNORED, ':aspect'];
  const match = smatch(gold, ours, ignored);
  tallies.match(genre, 'unconverted', smatch(gold, amr, ignored));
  tallies.match(genre, 'Smatch', match);
  if (values.show) console.log(`${gold.text}\nG ${graphOf(gold)}\nC ${graphOf(ours)}\n`);

  // An annotated node that Smatch pairs with none of ours is one that the AMR does not have, and is not counted.
  for (const [node, own] of match.mapping) {
    const check = (measure: string, wanted: string | undefined, found: string | undefined): void => {
      if (wanted) tallies.count(genre, measure, Number(wanted === found));
    };
    check('aspect', aspectOf(node), aspectOf(own));
    if (modalStrengthOf(ours, own)) check('strength', modalStrengthOf(gold, node), modalStrengthOf(ours, own));
    check('alignment', lettersOf(gold, node), lettersOf(ours, own));
  }
}

/** The two sides may cut the text into words differently, so words are compared by their place among its letters. */
function lettersOf(sentence: Sentence, node: Node): string {
  const letters = sentence.words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, ''));
  const positions = alignedWords(sentence, node);
  if (!positions.length) return '';
  return `${positions.map((at) => letters[at]).join('')}@${letters.slice(0, positions[0]).join('').length}`;
}
