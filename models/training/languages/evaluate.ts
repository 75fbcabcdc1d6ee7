// Sentence-level juːmæʧ of drafts in other languages: tsx models/training/languages/evaluate.ts DATA dev|test
import { readFileSync } from 'node:fs';
import { Document } from '../../../server/src/document/document';
import { newDocuments } from '../../../server/src/import';
import { UNDETERMINED } from '../../../server/src/language/identify';
import { draftDocument } from '../../../server/src/pipelines/draft';
import { ProjectIndex } from '../../../server/src/project';
import { Comparison } from '../../../server/src/score/agreement';
import { asSplit } from '../data/splits';
import manifest from '../data/splits.json';
import { inference } from '../draft/drafts';

/** A document's number, and which of its sentences. */
type Part = readonly [document: string, start?: number, end?: number];

/** The drafters were written with the development parts. Kukama has only one document, which is cut in two. */
const LANGUAGES = manifest.umrParts.sentenceGraphs as unknown as Record<string, Record<'dev' | 'test', Part[]>>;
/** Of UD2UMR's Czech graphs, the first 30 were made from scratch. */
const FROM_SCRATCH = manifest.umrParts.fromTrees;
const SIZES = [0, 10, 50, 200, Infinity];

const [folder = '.', splitName] = process.argv.slice(2);
const split = asSplit(splitName) === 'test' ? 'test' : 'dev';
const read = (path: string): string => readFileSync(`${folder}/${path}`, 'utf8');

const rows: Record<string, Record<string, string>> = {};
const means = SIZES.map(() => 0);
for (const [language, { dev, test }] of Object.entries(LANGUAGES)) {
  const sentencesIn = ([number, start, end]: Part): string[] =>
    sentencesOf(read(`umr-data/${language}/umr_data/${language}_umr-${number}.umr`)).slice(start, end);
  const known = dev.flatMap(sentencesIn);
  // In development, the last third is drafted from the rest.
  const targets = split === 'test' ? test.map(sentencesIn) : [known.splice(Math.floor((2 * known.length) / 3))];
  rows[language] = { drafted: `${targets.flat().length}`, known: `${known.length}` };
  for (const [at, size] of SIZES.entries()) {
    const project = new ProjectIndex(UNDETERMINED);
    await project.update('known.umr', known.slice(0, size).join(''));
    const pairs = [];
    for (const gold of targets) pairs.push([await drafted(gold.map(withoutAnnotation), project), gold] as const);
    const { jumatch, smatch } = scoresOf(pairs);
    means[at]! += jumatch / Object.keys(LANGUAGES).length;
    rows[language][`from ${size}`] = jumatch.toFixed(3);
    if (size === Infinity) rows[language].Smatch = smatch.toFixed(3);
  }
}
rows.mean = Object.fromEntries(SIZES.map((size, at) => [`from ${size}`, means[at]!.toFixed(3)]));
console.table(rows);

const [trees] = await newDocuments(read('UD2UMR/testset/cs_pud-100.conllu'));
const [empty, gold, peer] = [
  trees!.text,
  read('UD2UMR/testset/gold_total_cs_test.umr'),
  read('UD2UMR/testset/converter-output_total_cs_test.umr'),
].map((text) => sentencesOf(text).slice(...FROM_SCRATCH[split]));
const [ours, theirs] = [await drafted(empty!, new ProjectIndex(), 'cs'), peer!].map(
  (texts) => scoresOf([[texts, gold!]]).jumatch,
);
console.log(`From Czech trees: ${ours!.toFixed(3)}; UD2UMR ${theirs!.toFixed(3)}`);

function sentencesOf(text: string): string[] {
  return new Document(text, 'umr').blocks.filter(({ sentence }) => sentence.words.length).map((block) => block.text);
}

function withoutAnnotation(text: string): string {
  return `${text.slice(0, new Document(text, 'umr').blocks[0]!.sentence.syntax.header.end)}# sentence level graph:\n\n# alignment:\n\n\n`;
}

async function drafted(
  sentences: readonly string[],
  project: ProjectIndex,
  language = UNDETERMINED,
): Promise<string[]> {
  const document = new Document(sentences.join(''), 'umr');
  const { edits } = await draftDocument(document, { inference, language, dialect: 'umr', project });
  return [document.textWith(edits)];
}

function scoresOf(pairs: readonly (readonly (readonly string[])[])[]): { jumatch: number; smatch: number } {
  const comparison = new Comparison();
  for (const pair of pairs) {
    const [a, b] = pair.map((texts) => new Document(texts.join(''), 'umr').blocks);
    comparison.addDocument(a!, b!);
  }
  const { jumatch, smatch } = comparison.result();
  return { jumatch: jumatch!.sentence.f1 ?? 0, smatch: smatch.f1 };
}
