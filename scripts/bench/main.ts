// npm run bench -- [PART...] [--data FOLDER] [--python PYTHON] [--validator VALIDATE_PY] [--long]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchCommandLine, benchGrowth } from './command-line';
import { Inputs } from './inputs';
import { benchModelPeers, benchValidator } from './peers';
import { benchScaling, benchServer } from './server';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  options: { data: text, python: text, validator: text, long: { type: 'boolean' } },
  allowPositionals: true,
});
const { data, python, validator, long = false } = values;
const inputs = new Inputs(data);

/** A part that compares with a peer is left out unless it has the paths that it needs. */
const parts: Record<string, (() => Promise<void> | void) | undefined> = {
  server: () => benchServer(inputs),
  typing: () => benchScaling(inputs),
  commands: () => benchCommandLine(inputs, long),
  growth: () => benchGrowth(inputs),
  validator: data && validator ? () => benchValidator(inputs, python ?? 'python3', validator) : undefined,
  peers: data && python ? () => benchModelPeers(data, python) : undefined,
};

const unusable = positionals.find((name) => !parts[name]);
if (unusable)
  throw new Error(`Cannot run "${unusable}". The parts are ${Object.keys(parts).join(', ')}; see docs/performance.md.`);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, inputs from ${data ? 'the corpora' : 'examples/'}`,
);
for (const name of positionals.length ? positionals : Object.keys(parts)) await parts[name]?.();
