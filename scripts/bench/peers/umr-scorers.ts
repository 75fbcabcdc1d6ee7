import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { askPython } from '../../peers/python';
import { ANCAST, PAIRS, tidied } from '../../peers/umr-pairs';
import type { Inputs } from '../inputs';
import { printHeading, printRow, race, timeOf, timingOf } from '../measure';

const BYTES = 1e7;

/** Without `--only`, `umr score` gives three scores and the differences in the time that is set against a peer's one. */
export async function benchUmrScorers(inputs: Inputs, data: string, python: string, compareUmr: string): Promise<void> {
  printHeading('Two folders with 10 MB of UMR between them');
  const texts = PAIRS.map((names) => tidied(names.map((name) => join(data, name))));
  const pairs: string[][] = [];
  for (let size = 0; size < BYTES;) {
    const both = texts[pairs.length % texts.length]!;
    pairs.push(both.map((text, side) => inputs.written(`side-${side}/${pairs.length}.umr`, text)));
    size += Buffer.byteLength(both.join(''));
  }
  const peers = [
    ['ancast', 'ancast', 1000 * askPython(python, ANCAST, pairs).seconds],
    [
      'compare_umr.pl',
      'jumatch',
      await timeOf(() => pairs.map(([a, b]) => spawnSync('perl', [compareUmr, 'B', b!, 'A', a!, '--quiet']))),
    ],
  ] as const;
  for (const [name, score, milliseconds] of peers) {
    printRow(name, timingOf([milliseconds]));
    for (const command of [['score', '--only', score], ['score']])
      await race(command, pairs[0]!.map(dirname), milliseconds, 10);
  }
}
