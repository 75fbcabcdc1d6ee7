import { printEmptySentence } from '../../../server/src/format/new-block';
import { Sentence, type Dialect } from '../../../server/src/graph/sentence';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../../server/src/host/installation';
import { ENGLISH } from '../../../server/src/language/identify';
import { unlessRefused } from '../../../server/src/language/parser';
import { draftSentence, fill, type Skeleton } from '../../../server/src/pipelines/draft-sentence';

export const inference = new OnnxInference({ folder: MODELS_FOLDER });

/** The graph that `umr draft` gives a sentence that has only these words. A refused one stays empty. */
export async function draftOf(
  words: readonly string[],
  dialect: Dialect,
): Promise<{ sentence: Sentence; skeleton?: Skeleton }> {
  const empty = dialect === 'umr' ? printEmptySentence(1, { words }) : `# ::tok ${words.join(' ')}\n\n`;
  const sentence = new Sentence(empty, dialect);
  const skeleton = await unlessRefused(draftSentence({ sentence, words }, { inference, language: ENGLISH, dialect }));
  return skeleton ? { sentence: fill(sentence, skeleton, 0).sentence, skeleton } : { sentence };
}

export function graphOf({ source, top }: Sentence): string {
  return top ? source.slice(top.tree.start, top.tree.end).replace(/\s+/g, ' ') : '';
}
