import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { Document } from '../../../server/src/document/document';
import type { Dialect, Sentence } from '../../../server/src/graph/sentence';
import type { RoleDecision } from '../../../server/src/predict/split-roles/decisions';

export type Origin = 'paper' | 'release' | 'little-prince' | 'model-labelled' | 'silver';

export interface Example {
  readonly origin: Origin;
  readonly decision: RoleDecision;
  /** The UMR role as the source gives it. Silver examples get theirs from the rules. */
  readonly label?: string;
  /** For the paper's rows: their test fold, and the `amr_role` that the paper's networks are given. */
  readonly fold?: number;
  readonly paperRole?: string;
}

export function readSentences(path: string | URL, dialect: Dialect): Sentence[] {
  const { blocks } = new Document(readFileSync(path, 'utf8'), dialect);
  return blocks.map((block) => block.sentence).filter((sentence) => sentence.top);
}

export function readTable<Column extends string>(path: string | URL, delimiter = ','): Record<Column, string>[] {
  return parse<Record<Column, string>>(readFileSync(path), { columns: true, bom: true, delimiter });
}

/** The English UMR documents, by name. */
export function readRelease(data: string): Map<string, Sentence[]> {
  const folder = join(data, 'umr-data', 'english', 'umr_data');
  const files = readdirSync(folder).sort();
  return new Map(files.map((file) => [basename(file, '.umr'), readSentences(join(folder, file), 'umr')]));
}

export function isLittlePrince(sentence: Sentence): boolean {
  return sentence.id?.startsWith('lpp_') ?? false;
}
