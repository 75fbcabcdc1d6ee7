import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from '../../../server/src/document/document';
import type { Dialect, Sentence } from '../../../server/src/graph/sentence';

const RELEASE = 'umr-data/english/umr_data';
const PARALLEL = 'AMRtoUMR/raw_data/AMR-data-english';

/** The manually annotated texts: their AMR, and the numbers of their two annotations in the release. */
const MANUAL = {
  landslide: ['lorpt-024_Phillipines_landslide_AMR.txt', '0006', '0001'],
  pope: ['edmund_pope-AMR.txt', '0008', '0003'],
  pear: ['pear-AMR__of__english-umr-0004.txt', '0580', '0004'],
  lindsay: ['lindsay-AMR.txt', '0231', '0002'],
} as const;
const PRINCE_CHAPTERS = ['0204', '0215', '0224', '0225', '0226', '0227', '0228', '0229', '0230'];

/** The shipped weights were not fitted on these. docs/conversion.md says how far the rules have seen them. */
export const HELD_OUT = ['pope', 'lindsay', 'prince-5', 'prince-6', 'prince-8', 'prince-9'];

export function isManual(name: string): boolean {
  return name in MANUAL;
}

export interface ParallelText {
  readonly name: string;
  readonly kind: 'manual' | 'prince';
  readonly amr: readonly Sentence[];
  /** Each annotation has one sentence for each of `amr`. */
  readonly annotations: readonly (readonly Sentence[])[];
}

export interface AnnotatedText {
  /** Twin annotations of one text have the same name. */
  readonly name: string;
  readonly sentences: readonly Sentence[];
}

export function readSentences(path: string, dialect: Dialect): Sentence[] {
  const { blocks } = new Document(readFileSync(path, 'utf8'), dialect);
  return blocks.map((block) => block.sentence).filter((sentence) => sentence.isSentence);
}

export function readParallelTexts(data: string): ParallelText[] {
  const released = (number: string): Sentence[] =>
    readSentences(join(data, RELEASE, `english_umr-${number}.umr`), 'umr');
  const manual = Object.entries(MANUAL).map(([name, [file, ...numbers]]): ParallelText => {
    const amr = readSentences(join(data, PARALLEL, file), 'amr');
    return { name, kind: 'manual', amr, annotations: numbers.map(released) };
  });
  const prince = readSentences(join(data, 'AMR-World/little-prince-chapters-1-9.amr'), 'amr');
  const chapters = PRINCE_CHAPTERS.map((number, at): ParallelText => {
    const umr = released(number);
    const amr = umr.map(({ id }) => prince.find((sentence) => sentence.id === id)!);
    return { name: `prince-${at + 1}`, kind: 'prince', amr, annotations: [umr] };
  });
  return [...manual, ...chapters];
}

/** Every English document of the release. */
export function readRelease(data: string): AnnotatedText[] {
  return readdirSync(join(data, RELEASE)).map((file) => {
    const number = /\d+/.exec(file)![0];
    const sentences = readSentences(join(data, RELEASE, file), 'umr');
    const manual = Object.entries(MANUAL).find(([, files]) => (files as readonly string[]).includes(number))?.[0];
    const chapter = PRINCE_CHAPTERS.indexOf(number) + 1;
    return { name: manual ?? (chapter ? `prince-${chapter}` : threadOf(sentences[0]?.id ?? number)), sentences };
  });
}

/** Forum threads are cut into several documents, and some of them occur twice under different ids. */
function threadOf(id: string): string {
  return /DF-\d+-\d+/.exec(id)?.[0] ?? id.replace(/\.\d+$/, '');
}
