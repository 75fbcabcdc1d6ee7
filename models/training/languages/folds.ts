// The documents of five languages, each with what is learnt from while it is left out.
import { readFileSync } from 'node:fs';
import { Document } from '../../../server/src/document/document';
import manifest from '../data/splits.json';

/** A document's number, and which of its sentences. */
type Part = readonly [document: string, start?: number, end?: number];

/** The drafters were written with the development parts. Kukama has only one document, which is cut in two. */
const PARTS = manifest.umrParts.sentenceGraphs as unknown as Record<string, Record<'dev' | 'test', Part[]>>;
/** Into how many runs of sentences a sole development document is cut. */
const RUNS = 4;

export const LANGUAGES = Object.keys(PARTS);

/** A document is a list of annotated sentences. */
export interface Fold {
  readonly known: readonly (readonly string[])[];
  readonly leftOut: readonly string[];
}

/** Development never sees a test document. A test document is drafted from all the others. */
export function foldsOf(folder: string, language: string, split: 'dev' | 'test'): Fold[] {
  const read = ([number, start, end]: Part): string[] =>
    sentencesOf(readFileSync(`${folder}/umr-data/${language}/umr_data/${language}_umr-${number}.umr`, 'utf8')).slice(
      start,
      end,
    );
  const dev = PARTS[language]!.dev.map(read);
  if (split === 'dev' && dev.length === 1) {
    const runs = runsOf(dev[0]!);
    return runs.map((leftOut) => ({ leftOut, known: [runs.filter((other) => other !== leftOut).flat()] }));
  }
  const rotated = split === 'test' ? PARTS[language]!.test.map(read) : dev;
  return rotated.map((leftOut) => ({
    leftOut,
    known: [...(split === 'test' ? dev : []), ...rotated.filter((other) => other !== leftOut)],
  }));
}

export function sentencesOf(text: string): string[] {
  return new Document(text, 'umr').blocks.filter(({ sentence }) => sentence.words.length).map((block) => block.text);
}

function runsOf(sentences: readonly string[]): string[][] {
  const start = (run: number): number => Math.round((run * sentences.length) / RUNS);
  return Array.from({ length: RUNS }, (_, run) => sentences.slice(start(run), start(run + 1)));
}
