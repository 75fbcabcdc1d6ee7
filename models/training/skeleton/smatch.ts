// Scores skeletons against The Little Prince. Usage: smatch.ts DATA
import { Sentence } from '../../../server/src/graph/sentence';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { smatch } from '../../../server/src/score/smatch';
import { scoreOf } from '../../../server/src/score/tally';
import { suggestSkeleton, TextRefused } from '../../../server/src/skeleton';
import { readLittlePrince } from './corpora';

const inference = new OnnxInference({ folder: 'models' });

for (const [name, sentences] of Object.entries(readLittlePrince(process.argv[2] ?? ''))) {
  const tallies = [];
  for (const gold of sentences) {
    const skeleton = await suggestSkeleton(gold.text ?? '', inference, { dialect: 'amr' });
    tallies.push(smatch(new Sentence(skeleton instanceof TextRefused ? '' : skeleton.graph, 'amr'), gold));
  }
  console.log(name, sentences.length, scoreOf(tallies));
}
