import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConllu, type TreebankSentence } from '../../../server/src/language/conllu';
import { documentsOf, type Split } from './splits';

export interface TreebankDocument {
  readonly name: string;
  readonly sentences: readonly TreebankSentence[];
}

export function readEwtDocuments(data: string, split: Split): TreebankDocument[] {
  const file = join(data, 'UD_English-EWT', `en_ewt-ud-${split === 'train' ? 'train' : 'dev'}.conllu`);
  const documents = new Map<string, TreebankSentence[]>();
  let current: TreebankSentence[] = [];
  for (const sentence of readConllu(readFileSync(file, 'utf8'))) {
    const name = sentence.metadata['newdoc id'];
    if (name) documents.set(name, (current = []));
    current.push(sentence);
  }
  return documentsOf('ewt', split).map((name) => ({ name, sentences: documents.get(name)! }));
}

export function readGumDocuments(data: string, split: Split): TreebankDocument[] {
  const folder = join(data, 'UD_English-GUM', 'not-to-release', 'sources');
  return documentsOf('gum', split).map((name) => ({
    name,
    sentences: readConllu(readFileSync(join(folder, `${name}.conllu`), 'utf8')),
  }));
}

export function readEwt(data: string, split: Split): TreebankSentence[] {
  return readEwtDocuments(data, split).flatMap(({ sentences }) => sentences);
}

export function readGum(data: string, split: Split): TreebankSentence[] {
  return readGumDocuments(data, split).flatMap(({ sentences }) => sentences);
}
