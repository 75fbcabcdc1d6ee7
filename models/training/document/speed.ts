// How long document graphs take, over the sentence graphs of a file that is repeated to each length.
// Usage: npx tsx models/training/document/speed.ts FILE LANGUAGE
import { readFileSync } from 'node:fs';
import { Document } from '../../../server/src/document/document';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { draftDocumentGraphs } from '../../../server/src/pipelines/document-graph';
import { renumber } from '../../../server/src/rewrite/renumber';
import { applyEdits } from '../../../server/src/text/edits';
import { withoutRelations } from './drafts';

const WARM_UP = 20;

async function main(path: string, language: string): Promise<void> {
  const inference = new OnnxInference({ folder: 'models' });
  const { blocks } = withoutRelations(new Document(readFileSync(path, 'utf8'), 'umr'));
  for (const length of [WARM_UP, 100, 1000]) {
    const texts = Array.from({ length }, (_, at) => {
      const { sentence, text } = blocks[at % blocks.length]!;
      return applyEdits(text, renumber(sentence, at + 1));
    });
    const before = process.cpuUsage();
    await draftDocumentGraphs(new Document(texts.join(''), 'umr'), { inference, language });
    const { user, system } = process.cpuUsage(before);
    if (length > WARM_UP) console.log(`${length} sentences: ${((user + system) / 1e6).toFixed(1)} s of processor time`);
  }
}

void main(process.argv[2]!, process.argv[3]!);
