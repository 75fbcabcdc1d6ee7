import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readConllu, type TreebankSentence } from '../../../server/src/language/conllu';

export function readEwt(data: string, split: 'train' | 'dev'): TreebankSentence[] {
  return readConllu(readFileSync(join(data, 'UD_English-EWT', `en_ewt-ud-${split}.conllu`), 'utf8'));
}

export type GumSplit = 'train' | 'dev' | 'test';

/** GUM's own dev and test documents are kept out of all training; every other document is in `train`. */
export function readGum(data: string, split: GumSplit): TreebankSentence[] {
  const folder = join(data, 'UD_English-GUM', 'not-to-release');
  const listed = (name: GumSplit): string[] =>
    readFileSync(join(folder, 'file-lists', `files.${name}`), 'utf8').split(/\s+/);
  const heldOut = { dev: listed('dev'), test: listed('test') };
  const splitOf = (document: string): GumSplit =>
    (['dev', 'test'] as const).find((name) => heldOut[name].includes(document)) ?? 'train';

  return readdirSync(join(folder, 'sources'))
    .sort()
    .filter((file) => splitOf(basename(file, '.conllu')) === split)
    .flatMap((file) => readConllu(readFileSync(join(folder, 'sources', file), 'utf8')));
}
