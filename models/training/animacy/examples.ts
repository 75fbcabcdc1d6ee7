// Writes the animacy model's training rows: npx tsx models/training/animacy/examples.ts DATA WORK_FOLDER
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../../server/src/host/installation';
import { ENTITY_CLASSES } from '../../../server/src/predict/split-roles/animacy/lexicon';
import { animacyInput } from '../../../server/src/predict/split-roles/animacy/model';
import { gumMentions } from './mentions';

const [data, work] = process.argv.slice(2);
if (!data || !work) throw new Error('Give the data folder and a folder to write to.');
mkdirSync(work, { recursive: true });

const inference = new OnnxInference({ folder: MODELS_FOLDER });
for (const split of ['train', 'dev'] as const) {
  const inputs = join(work, `${split}.f32`);
  const labels: number[] = [];
  writeFileSync(inputs, '');
  for await (const mention of gumMentions(inference, data, split)) {
    const row = await animacyInput(inference, mention.lemma, mention.context);
    appendFileSync(inputs, new Uint8Array(row.buffer));
    labels.push(ENTITY_CLASSES.indexOf(mention.class));
  }
  writeFileSync(join(work, `${split}.json`), JSON.stringify(labels));
}
