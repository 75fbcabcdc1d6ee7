import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Inputs } from './inputs';
import { printHeading, printRatio, printRow, timeProcess, timeUmr } from './measure';

/** One process for all the files, as for `umr check`. Without `requests`, the validator makes no network calls. */
const VALIDATE = `import sys
sys.modules['requests'] = None
script, *files = sys.argv[1:]
code = compile(open(script, encoding='utf-8').read(), script, 'exec')
sys.argv = [script, '--max-err', '0', *files]
exec(code, {'__name__': '__main__', '__file__': script})`;

export async function benchValidator(inputs: Inputs, python: string, validator: string): Promise<void> {
  printHeading('25 MB of the Czech files');
  const folder = inputs.czech(25e6);
  const theirs = await timeProcess(python, [
    '-c',
    VALIDATE,
    validator,
    ...readdirSync(folder).map((name) => join(folder, name)),
  ]);
  printRow('validate.py', theirs);
  for (const options of [[], ['--profile', 'strict']]) {
    const ours = await timeUmr(['check', ...options, folder]);
    printRow(['umr check', ...options].join(' '), ours);
    printRatio('times as fast', theirs.median / ours.median, 'at least 10');
  }
}

/** Each of these times the product and its peer in one run. */
export function benchModelPeers(data: string, python: string): void {
  const script = (path: string): void =>
    void execFileSync(process.execPath, ['--import', 'tsx', path, data, python], { stdio: 'inherit' });
  console.log('\nAgainst Python peers');
  script('scripts/peers/smatch.ts');
  script('models/training/draft/speed.ts');
  const amrs = resolve(data, 'AMR-World', 'little-prince-chapters-1-9.amr');
  execFileSync(python, ['-m', 'roles.benchmark', amrs], { cwd: 'models/training', stdio: 'inherit' });
}
