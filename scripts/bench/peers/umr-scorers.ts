import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { askPython } from '../../peers/python';
import { ANCAST, PAIRS, tidied } from '../../peers/umr-pairs';
import type { Inputs } from '../inputs';
import { printHeading, printRow, race, timeOf, timingOf } from '../measure';

const BYTES = 1e7;

/** `umr score` gives both scores and Smatch in the time that is set against each peer's one. */
export async function benchUmrScorers(inputs: Inputs, data: string, python: string, compareUmr: string): Promise<void> {
  printHeading('Two folders with 10 MB of UMR between them');
  const texts = PAIRS.map((names) => tidied(names.map((name) => join(data, name))));
  const pairs: string[][] = [];
  for (let size = 0; size < BYTES;) {
    const both = texts[pairs.length % texts.length]!;
    pairs.push(both.map((text, side) => inputs.written(`side-${side}/${pairs.length}.umr`, text)));
    size += Buffer.byteLength(both.join(''));
  }
  const peers = {
    ancast: 1000 * askPython(python, ANCAST, pairs).seconds,
    'compare_umr.pl': await timeOf(() =>
      pairs.map(([a, b]) => spawnSync('perl', [compareUmr, 'B', b!, 'A', a!, '--quiet'])),
    ),
  };
  for (const [name, milliseconds] of Object.entries(peers)) {
    printRow(name, timingOf([milliseconds]));
    await race(['score'], pairs[0]!.map(dirname), milliseconds, 10);
  }
}
