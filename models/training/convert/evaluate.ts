// Usage: evaluate.ts DATA [--folds FOLDER | --rules-only] [--errors TEXT]
// Converts the parallel texts and scores them against the release. With --folds, each text is converted with aspect
// weights that were fitted without it. --errors lists what went wrong in one text.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { convertDocument } from '../../../server/src/pipelines/convert';
import { Document } from '../../../server/src/document/document';
import { alignedWords } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { Inference } from '../../../server/src/language/inference';
import { reviewNotes } from '../../../server/src/proposals/notes';
import { smatch } from '../../../server/src/score/smatch';
import { aspectOf, modalStrengthOf } from '../aspect/labels';
import { HELD_OUT, readParallelTexts, type ParallelText } from './corpus';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { folds: { type: 'string' }, errors: { type: 'string' }, 'rules-only': { type: 'boolean' } },
});
const IGNORED = { manual: [':wiki', ':modal-strength'], prince: [':wiki', ':modal-strength', ':aspect'] };
const MEASURES = ['unconverted', 'smatch', 'aspect', 'unflagged aspect', 'strength', 'alignment'] as const;

const onnx = new OnnxInference({ folder: 'models', threads: 1 });
const tallies = new Map<string, [right: number, total: number]>();
const texts = readParallelTexts(positionals[0]!).filter(({ name }) => (values.errors ?? name) === name);

for (const text of texts) {
  const source = new Document(text.amr.map((sentence) => `${sentence.source.trimEnd()}\n\n`).join(''), 'amr');
  const result = await convertDocument(source, inferenceFor(text));
  const converted = new Document(result.text, 'umr').blocks.map((block) => block.sentence);
  for (const annotation of text.annotations) {
    annotation.forEach((gold, at) => compare(text, text.amr[at]!, converted[at]!, gold));
  }
}

const rows = new Set([...tallies.keys()].map((key) => key.split('\t')[0]!).sort());
console.table(
  Object.fromEntries(
    [...rows].map((row) => [row, Object.fromEntries(MEASURES.map((each) => [each, share(row, each)]))]),
  ),
);

function inferenceFor({ name }: ParallelText): Inference | undefined {
  if (!values.folds) return values['rules-only'] ? undefined : onnx;
  const weights: unknown = JSON.parse(readFileSync(join(values.folds, `${name.split('-')[0]}.json`), 'utf8'));
  return {
    pieces: (words) => onnx.pieces(words),
    run: (model, inputs) => onnx.run(model, inputs),
    metadata: (model) => (model === 'aspect' ? Promise.resolve(weights) : onnx.metadata(model)),
  };
}

function compare({ name, kind }: ParallelText, amr: Sentence, ours: Sentence, gold: Sentence): void {
  const count = (measure: (typeof MEASURES)[number], right: number, total = 1): void => {
    for (const row of [name, `all ${kind}`, ...(HELD_OUT.includes(name) ? [`held-out ${kind}`] : [])]) {
      const [earlierRight, earlierTotal] = tallies.get(`${row}\t${measure}`) ?? [0, 0];
      tallies.set(`${row}\t${measure}`, [earlierRight + right, earlierTotal + total]);
    }
  };
  const before = smatch(gold, amr, IGNORED[kind]);
  const match = smatch(gold, ours, IGNORED[kind]);
  count('unconverted', 2 * before.matched, before.inA + before.inB);
  count('smatch', 2 * match.matched, match.inA + match.inB);

  // An annotated node that Smatch pairs with none of ours is one that the AMR does not have, and is not counted.
  for (const [node, own] of match.mapping) {
    const check = (measure: (typeof MEASURES)[number], wanted: string | undefined, found: string | undefined): void => {
      if (!wanted) return;
      count(measure, Number(wanted === found));
      if (values.errors && wanted !== found)
        console.log(`${measure} ${node.concept}/${own.concept}: ${found} for ${wanted} | ${gold.text}`);
    };
    const isFlagged = reviewNotes(ours).some(({ span }) =>
      own.edges.some(({ role, branch }) => role === ':aspect' && branch.start === span.start),
    );
    check('aspect', aspectOf(node), aspectOf(own));
    if (aspectOf(node) && !isFlagged) count('unflagged aspect', Number(aspectOf(node) === aspectOf(own)));
    check('strength', modalStrengthOf(gold, node), modalStrengthOf(ours, own));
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

function share(row: string, measure: string): string {
  const [right, total] = tallies.get(`${row}\t${measure}`) ?? [0, 0];
  const percentage = ((100 * right) / total).toFixed(1);
  return !total ? '' : /smatch|unconverted/.test(measure) ? percentage : `${percentage} of ${total}`;
}
