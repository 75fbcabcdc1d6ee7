// Usage: evaluate.ts DATA [--split test] [--show GENRE]
// Drafts each sentence from its words, and scores it against the corpus. --show prints both graphs, for dev only.
import { parseArgs } from 'node:util';
import { Checker } from '../../../server/src/checks/checker';
import { Document } from '../../../server/src/document/document';
import { alignedWords } from '../../../server/src/graph/nodes';
import type { Sentence } from '../../../server/src/graph/sentence';
import { convertDocument } from '../../../server/src/pipelines/convert';
import { wordsOf } from '../../../server/src/predict/words';
import { leftOutWords } from '../../../server/src/proposals/left-out';
import { comparable } from '../../../server/src/score/comparable';
import { Jumatch } from '../../../server/src/score/jumatch';
import { smatch } from '../../../server/src/score/smatch';
import type { Tally } from '../../../server/src/score/tally';
import { readAmr, readUmr } from '../data/graphs';
import { decisionsOf } from './decisions';
import { draftOf, graphOf, inference } from './drafts';
import { Tallies } from './tallies';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { split: { type: 'string' }, show: { type: 'string' } },
});
const [data = ''] = positionals;
const split = values.split === 'test' && !values.show ? 'test' : 'dev';
/** A corpus that was converted from AMR has these on few of its nodes. */
const SELDOM_ANNOTATED = [':aspect', ':modal-strength', ':modal-predicate', ':refer-number', ':quote'];
const tallies = new Tallies();

for (const { genre, isManual, sentences } of [...readAmr(data, split), ...readUmr(data, split)]) {
  for (const gold of sentences.filter(({ top }) => top && (values.show ?? genre) === genre)) {
    const { dialect } = gold;
    const row = `${dialect} ${genre}${isManual && dialect === 'umr' ? ', manual' : ''}`;
    const words = wordsOf(gold);
    const { sentence: draft, skeleton } = await draftOf(words, dialect);
    const match = smatch(draft, gold, [':wiki', ...(isManual ? [':modal-strength'] : SELDOM_ANNOTATED)]);
    tallies.match(row, 'Smatch', match);
    if (gold.nodes.some((node) => alignedWords(gold, node).length) && dialect === 'umr')
      tallies.match(row, 'juːmæʧ', jumatchOf(draft, gold));
    for (const { options, isRight } of decisionsOf(draft, skeleton?.proposals ?? [], match)) {
      const isSure = options[0]!.probability! >= 0.9;
      tallies.count(row, 'sure', Number(isSure));
      if (isSure) tallies.count(row, 'right at 0.9', Number(isRight));
    }
    tallies.count(row, 'no error', Number(!errorsIn(draft).length));
    tallies.count(row, 'no word left out', Number(!leftOutWords(draft).length));
    if (dialect === 'umr')
      tallies.match(row, 'like converted AMR', smatch(draft, await converted((await draftOf(words, 'amr')).sentence)));
    if (values.show)
      console.log(`${words.join(' ')}\nG ${graphOf(gold)}\nD ${graphOf(draft)}\n${errorsIn(draft).join('\n')}`);
  }
}
tallies.print();

/** Of the sentence graph alone. It pairs nodes by their words, so it needs a corpus with alignments. */
function jumatchOf(draft: Sentence, gold: Sentence): Tally {
  const measure = new Jumatch();
  measure.add(comparable(draft, []), comparable(gold, []));
  return measure.tallies().sentence[0]!;
}

function errorsIn({ source, dialect }: Sentence): string[] {
  const findings = new Checker(new Document(source, dialect)).all();
  return findings.filter(({ severity }) => severity === 'error').map(({ message }) => `ERROR ${message}`);
}

async function converted({ source }: Sentence): Promise<Sentence> {
  const { text } = await convertDocument(new Document(source, 'amr'), inference, {
    settings: { project: { language: 'en' } },
  });
  return new Document(text, 'umr').blocks[0]!.sentence;
}
