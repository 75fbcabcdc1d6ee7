// Compares `umr score` with Python's smatch on the same pairs of graphs: tsx scripts/peers/smatch.ts DATA PYTHON
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Agreement } from '../../server/src/score/agreement';
import { graphsIn } from './corpus';
import { askPython } from './python';

const MATCH = `import smatch
def function(pair):
    smatch.match_triple_dict.clear()
    return smatch.get_amr_match(*pair)[0]`;

const [folder = '.', python = 'python3'] = process.argv.slice(2);
const read = async (pattern: string): Promise<string[]> =>
  (await graphsIn(folder, [pattern])).map(({ text, sentence }) =>
    sentence.isWellFormed ? text.trim().replace(/\s+/g, ' ') : '',
  );
const english = (number: string): Promise<string[]> => read(`umr-data/english/umr_data/english_umr-${number}.umr`);
const zip = (a: string[], b: string[]): string[][] =>
  a.map((text, at) => [text, b[at] ?? '']).filter((pair) => pair.every(Boolean));

// Two annotations of one text, an AMR and its conversion, and, hardest for the search, unrelated sentences.
const bio = await read('AMR-World/data/reference_amrs/amr-release-dev-bio.txt');
const pairs = [
  ...zip(await english('0006'), await english('0001')),
  ...zip(await english('0008'), await english('0003')),
  ...zip(await english('0580'), await english('0004')),
  ...zip(await read('AMR-World/little-prince-chapters-1-9.amr'), await english('0204')),
  ...zip(bio, bio.slice(1)),
];

mkdirSync('.cache', { recursive: true });
const files = [0, 1].map((side) => {
  writeFileSync(`.cache/smatch-${side}.amr`, pairs.map((pair) => pair[side]).join('\n\n'));
  return `.cache/smatch-${side}.amr`;
});
const start = performance.now();
const output = execFileSync(process.execPath, ['dist/cli.cjs', 'score', '--format', 'json', ...files], {
  maxBuffer: 1e9,
});
const seconds = (performance.now() - start) / 1000;
const peer = askPython<number>(python, MATCH, pairs);

const { sentences } = JSON.parse(output.toString()) as Agreement;
const margins = sentences.map(({ sentence, matched }) => matched - peer.results[Number(sentence) - 1]!);
const count = (test: (margin: number) => boolean): number => margins.filter(test).length;
console.log(`${pairs.length} pairs: more triples on ${count((by) => by > 0)}, fewer on ${count((by) => by < 0)}`);
console.log(
  `umr score ${seconds.toFixed(2)} s, smatch ${peer.seconds.toFixed(1)} s: ${(peer.seconds / seconds).toFixed(0)} times as fast`,
);
