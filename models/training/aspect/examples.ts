// Writes the features and labels of annotated events. Usage: examples.ts DATA OUT.json SPLIT...
import { writeFileSync } from 'node:fs';
import { isRoleset } from '../../../server/src/graph/nodes';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { clauseOf } from '../../../server/src/predict/aspect/clause';
import { featuresOf } from '../../../server/src/predict/aspect/features';
import { asSplit } from '../data/splits';
import { annotatedMentions } from './mentions';

const [data = '', out = '', ...splits] = process.argv.slice(2);
const inference = new OnnxInference({ folder: 'models' });
const examples = [];
for (const split of splits.map(asSplit)) {
  for (const { mention, aspect, isManual, isComplete } of await annotatedMentions(data, split, inference)) {
    examples.push({
      features: featuresOf(mention),
      unparsed: featuresOf({ ...mention, tree: undefined, word: undefined }),
      event: isComplete && isRoleset(mention.concept) ? (aspect ? 'event' : 'other') : null,
      // Only the manual texts follow the guidelines in making an event noun a process.
      aspect: isManual || clauseOf(mention).form !== 'noun' ? (aspect ?? null) : null,
    });
  }
}
writeFileSync(out, JSON.stringify(examples));
