// Times whole skeletons against a bare BERT-base forward pass, on one thread each. Usage: speed.ts DATA PYTHON
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { REPORTS } from '../../../server/src/cli/skeleton-reports';
import { TextRefused } from '../../../server/src/language/parser';
import { readEwt } from '../data/treebanks';
import { inference } from './drafts';

const [data = '', python = 'python'] = process.argv.slice(2);
const all = readEwt(data, 'dev').map(({ metadata }) => metadata.text ?? '');
const texts = all.filter((_, at) => at % 8 === 0);
const warmUp = all.filter((_, at) => at % 2 === 1);

/** From raw text to both graphs, as `umr skeleton --format json` does. Processor time, so other work does not count. */
async function sentencesPerSecond(sentences: readonly string[]): Promise<number> {
  const start = process.cpuUsage();
  for (const text of sentences) {
    await REPORTS.json
      .print({ text, number: 1 }, { inference, language: 'en', dialect: 'umr' })
      .catch((error: unknown) => {
        if (!(error instanceof TextRefused)) throw error;
      });
  }
  const { user, system } = process.cpuUsage(start);
  return sentences.length / ((user + system) / 1e6);
}

await sentencesPerSecond(warmUp);
const ours = await sentencesPerSecond(texts);
console.log(`Skeletons: ${ours.toFixed(1)} sentences a second, over ${texts.length} sentences`);
const printed = execFileSync(python, [join(import.meta.dirname, 'bert_baseline.py')], { input: texts.join('\n') });
for (const [name, rate] of Object.entries(JSON.parse(String(printed)) as Record<string, number>)) {
  console.log(`BERT-base, ${name}: ${rate.toFixed(1)}; skeletons are ${(ours / rate).toFixed(1)} times as fast`);
}
