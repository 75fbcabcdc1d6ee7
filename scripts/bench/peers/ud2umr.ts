import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { scriptArguments } from '../../peers/python';
import type { Inputs } from '../inputs';
import { printHeading, printRow, race, timeProcess } from '../measure';

/** It sends numerals to a translation service. Here they come straight back, so no network is used or timed. */
const OFFLINE = `from types import SimpleNamespace as Plain
sys.modules['googletrans'] = Plain(Translator=lambda: Plain(translate=lambda text, **_: Plain(text=text)))`;

/** `umr draft` also writes document graphs and review notes, which the peer does not. */
export async function benchUd2umr(inputs: Inputs, data: string, python: string, main: string): Promise<void> {
  printHeading('2,000 Czech trees');
  const hundred = readFileSync(join(data, 'UD2UMR', 'testset', 'cs_pud-100.conllu'), 'utf8');
  const path = resolve(inputs.written('trees/czech.conllu', `${hundred.trimEnd()}\n\n`.repeat(20)));
  const options = ['--treebank', basename(path), '--lang', 'cs', '--data_dir', dirname(path)];
  const out = ['--output_dir', join(dirname(path), '..', 'from-trees')];
  const theirs = await timeProcess(python, scriptArguments(main, OFFLINE, [...options, ...out]));
  printRow('UD2UMR', theirs);
  await race(['draft'], [path], theirs.median, 10);
}
