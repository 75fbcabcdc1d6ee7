// Usage: validity.ts OUT_FOLDER FILE... [--rules-only]
// Converts each file, and reports the speed, the errors that conversion added, and whether a second run changes anything.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { Checker } from '../../../server/src/checks/checker';
import { convertDocument } from '../../../server/src/pipelines/convert';
import { dialectOf } from '../../../server/src/document/dialect';
import { Document } from '../../../server/src/document/document';
import { OnnxInference } from '../../../server/src/host/inference/onnx';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { 'rules-only': { type: 'boolean' } } });
const [folder, ...paths] = positionals as [string, ...string[]];
const inference = values['rules-only'] ? undefined : new OnnxInference({ folder: 'models' });
const totals = { converted: 0, carriedOver: 0, unsure: 0, unsettled: 0, seconds: 0 };
const growth = new Map<string, number>();
mkdirSync(folder, { recursive: true });

for (const path of paths) {
  const text = readFileSync(path, 'utf8');
  const source = new Document(text, dialectOf(path, text));
  const start = process.cpuUsage();
  const result = await convertDocument(source, inference);
  const { user, system } = process.cpuUsage(start);
  writeFileSync(join(folder, basename(path).replace(/\.\w+$/, '.umr')), result.text);

  const converted = new Document(result.text, 'umr');
  const again = new Document((await convertDocument(converted, inference)).text, 'umr');
  const unsettled = converted.blocks.filter((block, at) => block.text !== again.blocks[at]?.text);
  for (const { sentence } of unsettled) console.log(`${path}: snt${sentence.number} changes again`);
  countFindings(source, -1);
  countFindings(converted, 1);
  totals.converted += result.converted;
  totals.carriedOver += result.carriedOver.length;
  totals.unsure += result.unsure;
  totals.unsettled += unsettled.length;
  totals.seconds += (user + system) / 1e6;
}
console.log({ ...totals, sentencesPerProcessorSecond: Math.round(totals.converted / totals.seconds) });
console.log('Findings added:', Object.fromEntries([...growth].filter(([, count]) => count > 0)));

function countFindings(document: Document, sign: number): void {
  for (const { severity, code } of new Checker(document, { project: {} }).all()) {
    growth.set(`${severity} ${code}`, (growth.get(`${severity} ${code}`) ?? 0) + sign);
  }
}
