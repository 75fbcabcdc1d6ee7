// What the product gives the two encoders, from which their scales are fixed: tsx models/training/common/samples.ts DATA WORK
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Inference } from '../../../server/src/language/inference';
import { parseWords, unlessRefused } from '../../../server/src/language/parser';
import { readEwt, readGum } from '../data/treebanks';
import { inference } from '../draft/drafts';

const EVERY = 40;

const [data = '.', work = '.'] = process.argv.slice(2);
const samples: Record<string, object[]> = { parser: [], semantics: [] };
const recorder: Inference = Object.assign(Object.create(inference) as Inference, {
  run: ((model, inputs) => {
    const plain = Object.entries(inputs).map(([name, { data: values, dims }]) => {
      return [name, { isFloat: values instanceof Float32Array, dims, values: Array.from(values, Number) }] as const;
    });
    samples[model]!.push(Object.fromEntries(plain));
    return inference.run(model, inputs);
  }) satisfies Inference['run'],
});

const sentences = [...readEwt(data, 'train'), ...readGum(data, 'train')].filter((_, at) => at % EVERY === 0);
for (const { words } of sentences) {
  const forms = words.map(({ form }) => form);
  await unlessRefused(parseWords(recorder, forms));
}
for (const [model, inputs] of Object.entries(samples))
  writeFileSync(join(work, `${model}-samples.json`), JSON.stringify(inputs));
