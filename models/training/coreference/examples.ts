// Usage: npx tsx models/training/coreference/examples.ts DATA FOLDER
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { AntecedentFinder } from '../../../server/src/predict/coreference/antecedents';
import { loadGenders } from '../../../server/src/predict/coreference/genders';
import type { Phrase } from '../../../server/src/predict/coreference/phrases';
import { readGumDocuments } from '../data/treebanks';
import { analysesOf, headOfSpan } from '../document/analyses';
import { ExampleWriter, type Example } from '../document/examples';
import { mentionsOf } from './gum';

async function main(data: string, folder: string): Promise<void> {
  const inference = new OnnxInference({ folder: 'models' });
  const writer = new ExampleWriter(folder);
  for (const split of ['train', 'dev'] as const) {
    for (const { name, sentences } of readGumDocuments(data, split)) {
      const forms = sentences.map(({ words }) => words.map(({ form }) => form));
      const finder = new AntecedentFinder();
      // The first conjunct heads two mentions: its own, and that of the whole coordination.
      const entities = new Map<Phrase, string[]>();
      const examples: Example[] = [];
      for (const [at, analysis] of (await analysesOf(name, forms, inference)).entries()) {
        if (!analysis) continue;
        const { phrases, questions } = finder.read(analysis, await loadGenders(inference));
        for (const { entity, first, last } of mentionsOf(sentences[at]!)) {
          const head = headOfSpan(analysis, first, last);
          const phrase = phrases.find(({ word }) => word.index === head?.index);
          if (phrase) entities.set(phrase, [...(entities.get(phrase) ?? []), entity]);
        }
        for (const { token, pairings } of questions) {
          const [entity = ''] = entities.get(token) ?? [];
          const right = pairings.map(({ other }) =>
            Number(other !== token && entities.get(other)?.includes(entity) === true),
          );
          if (!right.includes(1)) right[0] = 1;
          examples.push({ token, pairings, right });
        }
      }
      writer.write(`${split}-${name}`, examples);
    }
  }
  writer.close();
}

void main(process.argv[2]!, process.argv[3]!);
