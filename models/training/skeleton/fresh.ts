// Scores the links of sentences that the patterns were not tuned to. Usage: fresh.ts
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { analyse, linksOf } from '../../../server/src/skeleton';
import { readExample } from './marked-example';

const inference = new OnnxInference({ folder: 'models' });
const lines = [...readFileSync(join(import.meta.dirname, 'fresh-sentences.txt'), 'utf8').matchAll(/^(\w+) \| (.*)$/gm)];

let right = 0;
for (const [, relation, marked = ''] of lines) {
  const { text, matrix, subordinate } = readExample(marked);
  const found = linksOf(await analyse(text, inference)).map(
    (link) => `${link.relation}(${link.matrix.text}, ${link.subordinate.text})`,
  );
  if (found.includes(`${relation}(${matrix}, ${subordinate})`)) right++;
  else console.log(`${relation} | ${marked}\n  found: ${found.join(', ')}`);
}
console.log(`${right} of ${lines.length} right`);
