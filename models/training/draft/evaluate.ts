// Usage: evaluate.ts DATA [--split test] [--show GENRE]
// Drafts each sentence from its words, and scores it against the corpus. --show prints both graphs, for dev only.
import { parseArgs } from 'node:util';
import { Checker } from '../../../server/src/checks/checker';
import { Document } from '../../../server/src/document/document';
import type { Sentence } from '../../../server/src/graph/sentence';
import { convertDocument } from '../../../server/src/pipelines/convert';
import { wordsOf } from '../../../server/src/predict/words';
import { leftOutWords } from '../../../server/src/proposals/left-out';
import { smatch } from '../../../server/src/score/smatch';
import { readAmr, readUmr } from '../data/graphs';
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
    const draft = await draftOf(words, dialect);
    tallies.match(
      row,
      'Smatch',
      smatch(gold, draft, [':wiki', ...(isManual ? [':modal-strength'] : SELDOM_ANNOTATED)]),
    );
    tallies.count(row, 'no error', Number(!errorsIn(draft).length));
    tallies.count(row, 'no word left out', Number(!leftOutWords(draft).length));
    if (dialect === 'umr')
      tallies.match(row, 'like converted AMR', smatch(draft, await converted(await draftOf(words, 'amr'))));
    if (values.show)
      console.log(`${words.join(' ')}\nG ${graphOf(gold)}\nD ${graphOf(draft)}\n${errorsIn(draft).join('\n')}`);
  }
}
tallies.print();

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
