import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';

export function readTable<Column extends string>(path: string | URL, delimiter = ','): Record<Column, string>[] {
  return parse<Record<Column, string>>(readFileSync(path), { columns: true, bom: true, delimiter });
}
