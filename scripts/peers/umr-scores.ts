// Compares `umr score` with the two reference programs: tsx scripts/peers/umr-scores.ts DATA COMPARE_UMR.PL PYTHON
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Agreement } from '../../server/src/score/agreement';
import { RELATION_LAYERS } from '../../server/src/score/comparable';
import { askPython } from './python';
import { ANCAST, PAIRS, tidied } from './umr-pairs';

const [folder = '.', compareUmr = 'compare_umr.pl', python = 'python3'] = process.argv.slice(2);

const COPIES = ['.cache/tidied-0.umr', '.cache/tidied-1.umr'];
mkdirSync('.cache', { recursive: true });
console.log('pair\tjuːmæʧ\tpeer\tAnCast++\tpeer\tlargest difference in a layer');
for (const names of PAIRS) {
  const published = names.map((name) => `${folder}/${name}`);
  const title = names.map((name) => basename(name, '.umr')).join(' ');
  compare(`${title}, as published`, published);
  tidied(published).forEach((text, side) => writeFileSync(COPIES[side]!, text));
  compare(`${title}, tidied`, COPIES);
}

function compare(title: string, [a = '', b = '']: string[]): void {
  const output = execFileSync(process.execPath, ['dist/cli.cjs', 'score', '--format', 'json', a, b], {
    maxBuffer: 1e9,
  });
  const { jumatch, ancast, warnings } = JSON.parse(output.toString()) as Agreement;
  // Both programs compare sentences by their order, and pass over what they cannot read.
  if (warnings.length) return console.log(`${title}\tthe sentences differ, or have syntax errors`);
  const perl = spawnSync('perl', [compareUmr, 'B', b, 'A', a, '--quiet'], { encoding: 'utf8' });
  const peerJumatch = /FATAL|WARNING/.test(perl.stderr) ? undefined : /= ([\d.]+)/.exec(perl.stdout)?.[1];
  const [peerAncast] = askPython<number[] | null>(python, ANCAST, [[a, b]]).results;
  const ours = [ancast!, ancast!.sentence, ...RELATION_LAYERS.map((layer) => ancast![layer])].map(({ f1 }) => f1 ?? 0);
  const largest = peerAncast && Math.max(...ours.map((f1, at) => Math.abs(f1 - peerAncast[at]!)));
  const figures = [jumatch!.f1, peerJumatch && Number(peerJumatch), ours[0], peerAncast?.[0], largest];
  console.log(
    [title, ...figures.map((figure) => (typeof figure === 'number' ? figure.toFixed(4) : 'unread'))].join('\t'),
  );
}
