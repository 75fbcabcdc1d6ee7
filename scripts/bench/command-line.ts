import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Inputs } from './inputs';
import { printHeading, printRatio, printRow, timeProcess, timeUmr } from './measure';

const OUT = join('.cache', 'bench', 'out');

/** With `long`, the commands that run a model on every sentence get the large inputs too, which takes minutes. */
export async function benchCommandLine(inputs: Inputs, long: boolean): Promise<void> {
  const sizes = {
    'one sentence': { bytes: 1, sentences: 1 },
    '400 KB': { bytes: 4e5, sentences: 500 },
    '10 MB': { bytes: 1e7, sentences: 10_000 },
    '1,000 files': undefined,
  };
  for (const [title, size] of Object.entries(sizes)) {
    printHeading(`Command line, ${title}`);
    const [amr, umr] = (['amr', 'umr'] as const).map((dialect) =>
      size ? inputs.document(dialect, size.bytes) : inputs.folder(dialect),
    );
    const text = size && inputs.sentences(size.sentences);
    const isQuick = long || (size !== undefined && size.bytes < 1e6);
    const commands = [
      ['check', umr],
      ['check', amr],
      ['format', '--check', umr],
      ['fix', '--diff', umr],
      ['search', '(* / say-01 :ARG0 *)', umr],
      ['score', size && umr, umr],
      ['new', text],
      ['roles', amr],
      ['skeleton', isQuick ? text : undefined],
      ['draft', isQuick ? text : undefined],
      ['convert', '--out', size ? `${OUT}/out.umr` : OUT, isQuick ? amr : undefined],
    ].filter((args): args is string[] => args.every(Boolean));
    for (const args of commands) {
      const input = args.at(-1) === text ? `${size?.sentences} sentences` : args.at(-1)!.slice(-3);
      printRow(`${args[0]} (${input})`, await timeUmr(args, () => rmSync(OUT, { recursive: true, force: true })));
    }
  }
}

export async function benchGrowth(inputs: Inputs): Promise<void> {
  printHeading('Start-up and growth');
  const bare = await timeProcess(process.execPath, ['-e', '0']);
  const small = await timeUmr(['check', 'examples/harbour.umr']);
  printRow('node -e 0', bare);
  printRow('check, a small file', small);
  printRatio('check against bare Node', small.median / bare.median, 'at most 3');
  for (const [command, dialect] of [
    ['check', 'umr'],
    ['check', 'amr'],
    ['fix', 'umr'],
    ['format', 'umr'],
    ['roles', 'amr'],
  ] as const) {
    const less = await timeUmr([command, inputs.document(dialect, 2e6)]);
    const more = await timeUmr([command, inputs.document(dialect, 2e7)]);
    printRow(`${command} (${dialect}), 20 MB`, more);
    printRatio('against 2 MB', more.median / less.median, 'at most 12');
  }
}
