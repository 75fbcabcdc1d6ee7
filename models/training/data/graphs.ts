import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from '../../../server/src/document/document';
import type { Dialect, Sentence } from '../../../server/src/graph/sentence';
import { documentsOf, umrFilesOf, type Split } from './splits';

/** `blocks` are dialogues about building with blocks, which use a few words in senses of their own. */
export type Genre = 'news' | 'forum' | 'fiction' | 'speech' | 'blocks' | 'science' | 'questions';

export interface AnnotatedText {
  /** The files of one text, and its twin annotations, have the same name. */
  readonly name: string;
  readonly genre: Genre;
  /** Whether people annotated it as UMR. The release's other texts were converted from AMR. */
  readonly isManual: boolean;
  readonly sentences: readonly Sentence[];
}

export interface UmrFile extends AnnotatedText {
  /** The N of `english_umr-N.umr`. */
  readonly number: string;
}

export interface ParallelText extends Omit<AnnotatedText, 'sentences'> {
  readonly amr: readonly Sentence[];
  /** Each annotation has one sentence for each of `amr`. */
  readonly annotations: readonly (readonly Sentence[])[];
}

const MANUAL: Readonly<Record<string, { genre: Genre; amr: string }>> = {
  landslide: { genre: 'news', amr: 'lorpt-024_Phillipines_landslide_AMR.txt' },
  pope: { genre: 'news', amr: 'edmund_pope-AMR.txt' },
  pear: { genre: 'speech', amr: 'pear-AMR__of__english-umr-0004.txt' },
  lindsay: { genre: 'fiction', amr: 'lindsay-AMR.txt' },
};
const GENRES: Readonly<Record<string, Genre>> = { wsj: 'news', prince: 'fiction', blocks: 'blocks' };

export function readSentences(path: string | URL, dialect: Dialect): Sentence[] {
  const { blocks } = new Document(readFileSync(path, 'utf8'), dialect);
  return blocks.map((block) => block.sentence).filter((sentence) => sentence.isSentence);
}

/** The English UMR release, one entry for each file. */
export function readUmr(data: string, split: Split): UmrFile[] {
  return documentsOf('umr', split).flatMap((name) =>
    readUmrFiles(data, name).map((sentences, at) => ({ ...describe(name), number: umrFilesOf(name)[at]!, sentences })),
  );
}

/** The texts that have both AMR and UMR: the manual ones, and The Little Prince. */
export function readParallelTexts(data: string, split: Split): ParallelText[] {
  const prince = readSentences(join(data, 'AMR-World/little-prince-chapters-1-9.amr'), 'amr');
  return documentsOf('umr', split)
    .filter((name) => name in MANUAL || name.startsWith('prince'))
    .map((name) => {
      const annotations = readUmrFiles(data, name);
      const file = MANUAL[name]?.amr;
      const amr = file
        ? readSentences(join(data, 'AMRtoUMR/raw_data/AMR-data-english', file), 'amr')
        : annotations[0]!.map(({ id }) => prince.find((sentence) => sentence.id === id)!);
      return { ...describe(name), amr, annotations };
    });
}

/** Every AMR: those of the parallel texts, the Bio articles and the questions. */
export function readAmr(data: string, split: Split): AnnotatedText[] {
  const bio = readSentences(join(data, 'AMR-World/data/reference_amrs/amr-release-dev-bio.txt'), 'amr');
  return [
    ...readParallelTexts(data, split).map(({ name, amr }) => ({ ...describe(name), sentences: amr })),
    ...documentsOf('bio', split).map((name): AnnotatedText => {
      const sentences = bio.filter(({ id }) => id?.startsWith(`${name}.`));
      return { name, genre: 'science', isManual: false, sentences };
    }),
    ...documentsOf('qald', split).map((name): AnnotatedText => {
      const sentences = readSentences(join(data, 'AMR-annotations/qald-9-amr', `${name}.txt`), 'amr');
      return { name, genre: 'questions', isManual: false, sentences };
    }),
  ];
}

function readUmrFiles(data: string, name: string): Sentence[][] {
  return umrFilesOf(name).map((number) =>
    readSentences(join(data, 'umr-data/english/umr_data', `english_umr-${number}.umr`), 'umr'),
  );
}

function describe(name: string): Omit<AnnotatedText, 'sentences'> {
  return { name, genre: MANUAL[name]?.genre ?? GENRES[name.split('-')[0]!] ?? 'forum', isManual: name in MANUAL };
}
