// Usage: tsx scripts/compare-validator.ts VALIDATE_PY FOLDER [--fix] [--list]
// How many of the official validator's content findings the strict profile makes too, in the same sentence.
// The files are formatted first; with --fix, the safe fixes are applied as well. PYTHON names the interpreter.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { Checker } from '../server/src/checks/checker';
import { checksFor } from '../server/src/checks/registry';
import { Document } from '../server/src/document/document';
import { formatDocument } from '../server/src/format/document';
import { annotationFiles, readTextFile } from '../server/src/host/files';

/** Runs the validator on each file in turn. Without `requests` it makes no network calls. */
const DRIVER = `
import sys
sys.modules['requests'] = None
script, *files = sys.argv[1:]
code = compile(open(script, encoding='utf-8').read(), script, 'exec')
for file in files:
    print('FILE', file, file=sys.stderr)
    sys.argv = [script, '--max-err', '0', file]
    try:
        exec(code, {'__name__': '__main__', '__file__': script})
    except SystemExit:
        pass
`;
const FINDING = /^\[Line (\d+)[^\]]*\]: \[L(\d) (\w+) ([\w-]+)\] (.*)/gm;
const STRICT = { project: { profile: 'strict' } } as const;

const { values: options, positionals } = parseArgs({
  options: { fix: { type: 'boolean' }, list: { type: 'boolean' } },
  allowPositionals: true,
});
const [validator, folder] = positionals;
if (!validator || !folder) throw new Error('Give the path of validate.py and a folder of UMR files.');

const scratch = mkdtempSync(join(tmpdir(), 'umr-compare-'));
const texts = new Map<string, string>();
for (const path of annotationFiles(folder)) {
  let document = new Document((await readTextFile(path)).text, 'umr');
  if (options.fix) document = new Document(document.textWith(new Checker(document, STRICT).fixAll()), 'umr');
  const copy = join(scratch, `${texts.size}-${basename(path)}`);
  texts.set(copy, document.textWith(formatDocument(document)));
  writeFileSync(copy, texts.get(copy)!);
}
const run = spawnSync(process.env.PYTHON ?? 'python3', ['-c', DRIVER, validator, ...texts.keys()], {
  encoding: 'utf8',
  maxBuffer: 2 ** 30,
});
rmSync(scratch, { recursive: true });
if (run.status !== 0) throw new Error(`The validator did not run: ${run.error?.message ?? run.stderr}`);

const tallies = new Map<string, { isContent: boolean; found: number; matched: number }>();
let passedWrongly = 0;
for (const report of run.stderr.split(/^FILE /m).slice(1)) {
  const path = report.slice(0, report.indexOf('\n')).trim();
  const document = new Document(texts.get(path)!, 'umr');
  const checker = new Checker(document, STRICT);
  checker.work();
  const wronglyClean = new Set<object>();
  for (const [, line, level, kind, id, message] of report.matchAll(FINDING)) {
    const { block } = document.placeAt({ line: Number(line) - 1, character: 0 });
    const ours = checker.findings(block);
    const isMatched = ours.some(({ code }) => checksFor(id!).some((check) => check.code === code));
    const tally = tallies.get(id!) ?? { isContent: Number(level) > 1, found: 0, matched: 0 };
    tallies.set(id!, { ...tally, found: tally.found + 1, matched: tally.matched + Number(isMatched) });
    if (kind !== 'Warning' && !ours.some(({ severity }) => severity === 'error')) wronglyClean.add(block);
    if (options.list && !isMatched) console.log(`${basename(path)}:${line} ${id} ${message}`);
  }
  passedWrongly += wronglyClean.size;
}

console.table(Object.fromEntries([...tallies].sort(([, a], [, b]) => b.found - a.found)));
const content = [...tallies.values()].filter(({ isContent }) => isContent);
const [found, matched] = (['found', 'matched'] as const).map((key) =>
  content.reduce((sum, each) => sum + each[key], 0),
);
console.log(`Content findings matched: ${matched} of ${found} (${((100 * matched!) / found!).toFixed(2)}%)`);
console.log(`Sentences with an error from the validator and none from the strict profile: ${passedWrongly}`);
