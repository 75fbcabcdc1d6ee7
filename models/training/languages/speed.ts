// Times the learning of a project of 30,000 sentences: tsx --expose-gc models/training/languages/speed.ts DATA LANGUAGE
import { readFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { globSync } from 'tinyglobby';
import { Document } from '../../../server/src/document/document';
import { tuneEngine } from '../../../server/src/host/engine';
import { UNDETERMINED } from '../../../server/src/language/identify';
import { learn } from '../../../server/src/predict/draft/precedents/learn';
import { ProjectIndex } from '../../../server/src/project';
import { inference } from '../draft/drafts';

const SENTENCES = 30_000;
const [folder = '.', language = 'chinese'] = process.argv.slice(2);

// As the server and `umr draft` do.
tuneEngine('littleGarbage', 'youngTrees');

const texts = globSync(`umr-data/${language}/umr_data/*.umr`, { cwd: folder }).map((path) =>
  readFileSync(`${folder}/${path}`, 'utf8'),
);
const sizes = texts.map((text) => new Document(text, 'umr').blocks.length);
const index = new ProjectIndex(UNDETERMINED);
await timed(`${language}: read`, async () => {
  for (let [file, count] = [0, 0]; count < SENTENCES; count += sizes[file++ % texts.length]!) {
    await index.update(`${file}.umr`, Buffer.from(texts[file % texts.length]!).toString());
  }
});
await timed('save a file', () => index.update('0.umr', texts[0]!.replace(':aspect state', ':aspect activity')));
await timed('learn its habits', () => learn(index.precedentsIn(UNDETERMINED), inference));
globalThis.gc?.();
const [megabytes, { size }] = [process.memoryUsage().heapUsed / 1e6, index.precedentsIn(UNDETERMINED).all];
console.log(
  `${size} precedents, ${megabytes.toFixed(0)} MB of heap, peak ${(process.resourceUsage().maxRSS / 1e3).toFixed(0)} MB resident`,
);

async function timed(title: string, work: () => Promise<unknown>): Promise<void> {
  const [delays, start] = [monitorEventLoopDelay({ resolution: 1 }), process.cpuUsage()];
  delays.enable();
  await work();
  delays.disable();
  const { user, system } = process.cpuUsage(start);
  const waits = `99% of waits under ${(delays.percentile(99) / 1e6).toFixed(0)} ms, the longest ${(delays.max / 1e6).toFixed(0)} ms`;
  console.log(`${title}: ${((user + system) / 1e6).toFixed(2)} s; ${waits}`);
}
