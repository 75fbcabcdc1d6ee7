// npm run bench -- [PART...] [--data FOLDER] [--python PYTHON] [--umrtools FOLDER] [--ud2umr FOLDER] [--long]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { benchCommandLine, benchGrowth } from './command-line';
import { benchDrafting } from './drafting';
import { Inputs } from './inputs';
import { benchBert } from './peers/bert';
import { benchSmatch } from './peers/smatch';
import { benchUd2umr } from './peers/ud2umr';
import { benchUmrScorers } from './peers/umr-scorers';
import { benchValidator } from './peers/validator';
import { benchScaling, benchServer } from './server';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  options: { data: text, python: text, umrtools: text, ud2umr: text, long: { type: 'boolean' } },
  allowPositionals: true,
});
const { data, python, umrtools, ud2umr, long = false } = values;
const inputs = new Inputs(data);

/** A part that compares with a peer is left out unless it has the paths that it needs. */
const parts: Record<string, (() => Promise<void>) | '' | undefined> = {
  server: () => benchServer(inputs),
  typing: () => benchScaling(inputs),
  drafting: () => benchDrafting(inputs),
  commands: () => benchCommandLine(inputs, long),
  growth: () => benchGrowth(inputs),
  validator: data && python && umrtools && (() => benchValidator(inputs, python, resolve(umrtools, 'validate.py'))),
  bert: data && python && (() => benchBert(inputs, data, python)),
  smatch: data && python && (() => benchSmatch(inputs, data, python)),
  scorers:
    data && python && umrtools && (() => benchUmrScorers(inputs, data, python, resolve(umrtools, 'compare_umr.pl'))),
  ud2umr: data && python && ud2umr && (() => benchUd2umr(inputs, data, python, resolve(ud2umr, 'scripts', 'main.py'))),
};

const unusable = positionals.find((name) => !parts[name]);
if (unusable)
  throw new Error(`Cannot run "${unusable}". The parts are ${Object.keys(parts).join(', ')}; see docs/performance.md.`);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, inputs from ${data ? 'the corpora' : 'examples/'}`,
);
for (const [name, part] of Object.entries(parts)) {
  if (part && (!positionals.length || positionals.includes(name))) await part();
}
