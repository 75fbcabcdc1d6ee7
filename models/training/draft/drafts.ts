import { Document } from '../../../server/src/document/document';
import { printEmptySentence } from '../../../server/src/format/new-block';
import { Sentence, type Dialect } from '../../../server/src/graph/sentence';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../../server/src/host/installation';
import { ENGLISH } from '../../../server/src/language/identify';
import { draftDocument } from '../../../server/src/pipelines/draft';

export const inference = new OnnxInference({ folder: MODELS_FOLDER, threads: 1 });

/** What `umr draft` makes of a sentence that has only these words. A refused one has no graph. */
export async function draftOf(words: readonly string[], dialect: Dialect): Promise<Sentence> {
  const empty = dialect === 'umr' ? printEmptySentence(1, { words }) : `# ::tok ${words.join(' ')}\n\n`;
  const document = new Document(empty, dialect);
  const { edits } = await draftDocument(document, { inference, language: ENGLISH, dialect });
  return new Sentence(document.textWith(edits), dialect);
}

export function graphOf({ source, top }: Sentence): string {
  return top ? source.slice(top.tree.start, top.tree.end).replace(/\s+/g, ' ') : '';
}
