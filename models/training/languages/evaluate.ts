// Sentence-level juːmæʧ of drafts in other languages: tsx models/training/languages/evaluate.ts DATA dev|test
import { readFileSync } from 'node:fs';
import { alignedWords } from '../../../server/src/graph/nodes';
import { Sentence } from '../../../server/src/graph/sentence';
import { newDocuments } from '../../../server/src/import';
import { UNDETERMINED } from '../../../server/src/language/identify';
import { unlessRefused } from '../../../server/src/language/parser';
import { draftSentence, fill } from '../../../server/src/pipelines/draft-sentence';
import { ProjectIndex } from '../../../server/src/project';
import { comparable } from '../../../server/src/score/comparable';
import { Jumatch } from '../../../server/src/score/jumatch';
import { smatch } from '../../../server/src/score/smatch';
import { scoreOf } from '../../../server/src/score/tally';
import { asSplit } from '../data/splits';
import manifest from '../data/splits.json';
import { inference } from '../draft/drafts';
import { foldsOf, LANGUAGES, sentencesOf } from './folds';

type Pair = readonly [draft: Sentence, reference: Sentence];

/** Of UD2UMR's Czech graphs, the first 30 were made from scratch. */
const FROM_SCRATCH = manifest.umrParts.fromTrees;
const SIZES = [0, 10, 50, 200, Infinity];

const [folder = '.', splitName] = process.argv.slice(2);
const split = asSplit(splitName) === 'test' ? 'test' : 'dev';

const rows: Record<string, Record<string, number>> = {};
for (const language of LANGUAGES) {
  const folds = foldsOf(folder, language, split);
  const row: Record<string, number> = (rows[language] = {});
  let pairs: Pair[] = [];
  for (const size of SIZES) {
    pairs = [];
    const project = new ProjectIndex(UNDETERMINED);
    for (const { known, leftOut } of folds) {
      let room = size;
      for (const [at, sentences] of known.entries()) {
        await project.update(`${at}.umr`, sentences.slice(0, Math.max(room, 0)).join(''));
        room -= sentences.length;
      }
      pairs.push(...(await drafted(leftOut, leftOut, project)));
    }
    row[`from ${size}`] = jumatchOf(pairs);
  }
  const aligned = pairs.filter(([, reference]) => isAligned(reference));
  row['aligned only'] = aligned.length ? jumatchOf(aligned) : NaN;
  row.Smatch = scoreOf(pairs.map(([draft, reference]) => smatch(draft, reference, []))).f1;
}
const all = Object.values(rows);
rows.mean = Object.fromEntries(
  Object.keys(all[0]!).map((column) => [column, all.reduce((sum, row) => sum + row[column]!, 0) / all.length]),
);
for (const row of Object.values(rows)) for (const column in row) row[column] = Number(row[column]!.toFixed(3));
console.table(rows);

const read = (name: string): string => readFileSync(`${folder}/UD2UMR/testset/${name}`, 'utf8');
const [trees, gold, peer] = [
  (await newDocuments(read('cs_pud-100.conllu')))[0]!.text,
  read('gold_total_cs_test.umr'),
  read('converter-output_total_cs_test.umr'),
].map((text) => sentencesOf(text).slice(...FROM_SCRATCH[split]));
const ours = await drafted(trees!, gold!, new ProjectIndex(), 'cs');
const theirs = ours.map(([, reference], at): Pair => [new Sentence(peer![at]!, 'umr'), reference]);
console.log(`From Czech trees: ${jumatchOf(ours).toFixed(3)}; UD2UMR ${jumatchOf(theirs).toFixed(3)}`);

/** Drafts each text from its header alone. One that is refused stays empty, and counts as wrong. */
async function drafted(
  texts: readonly string[],
  references: readonly string[],
  project: ProjectIndex,
  language = UNDETERMINED,
): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const [at, text] of texts.entries()) {
    const header = text.slice(0, new Sentence(text, 'umr').syntax.header.end);
    const sentence = new Sentence(`${header}# sentence level graph:\n\n# alignment:\n\n\n`, 'umr');
    const skeleton = await unlessRefused(
      draftSentence({ sentence, words: sentence.words }, { inference, language, dialect: 'umr', project }),
    );
    pairs.push([skeleton ? fill(sentence, skeleton, 0).sentence : sentence, new Sentence(references[at]!, 'umr')]);
  }
  return pairs;
}

function isAligned(sentence: Sentence): boolean {
  return sentence.nodes.some((node) => alignedWords(sentence, node).length);
}

function jumatchOf(pairs: readonly Pair[]): number {
  const measure = new Jumatch();
  for (const [draft, reference] of pairs) measure.add(comparable(draft, []), comparable(reference, []));
  return scoreOf(measure.tallies().sentence).f1;
}
