import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from '../../../server/src/document/document';
import type { Dialect, Sentence } from '../../../server/src/graph/sentence';

/** Chapters 1 to 5 are for fitting and tuning. Chapters 6 to 9 are only ever scored. */
const FIRST_HELD_OUT = /^Chapter 6/;
/** These hold The Little Prince again. */
const LITTLE_PRINCE_UMR = /-(0204|0215|022[4-9]|0230)\.umr$/;

function annotated(path: string, dialect: Dialect): Sentence[] {
  const { blocks } = new Document(readFileSync(path, 'utf8'), dialect);
  return blocks.map((block) => block.sentence).filter((sentence) => sentence.top && sentence.text);
}

export function readLittlePrince(data: string): { tuning: Sentence[]; heldOut: Sentence[] } {
  const sentences = annotated(join(data, 'AMR-World', 'little-prince-chapters-1-9.amr'), 'amr');
  const cut = sentences.findIndex((sentence) => FIRST_HELD_OUT.test(sentence.text ?? ''));
  return { tuning: sentences.slice(0, cut), heldOut: sentences.slice(cut) };
}

/** English graphs to learn from. The block-building dialogues are left out: they use a few words in senses of their own. */
export function readTrainingGraphs(data: string): Sentence[] {
  const folder = join(data, 'umr-data', 'english', 'umr_data');
  const documents = readdirSync(folder)
    .sort()
    .filter((file) => !LITTLE_PRINCE_UMR.test(file))
    .map((file) => annotated(join(folder, file), 'umr'))
    .filter((sentences) => !sentences.some((sentence) => /<Builder>|<Architect>/.test(sentence.text ?? '')));
  const bio = annotated(join(data, 'AMR-World', 'data', 'reference_amrs', 'amr-release-dev-bio.txt'), 'amr');
  return [...documents.flat(), ...bio, ...readLittlePrince(data).tuning];
}
