// Runs the paper's experiments and ours, prints the figures, and leaves new weights in WORK_FOLDER:
// npx tsx models/training/roles/reproduce.ts DATA WORK_FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../../server/src/host/installation';
import { allExamples } from './examples';
import { report, type Results } from './report';
import { rowsOf } from './rows';

const [data, work] = process.argv.slice(2);
if (!data || !work) throw new Error('Give the data folder and a folder to write to.');
mkdirSync(work, { recursive: true });

const rows = await rowsOf(allExamples(data), new OnnxInference({ folder: MODELS_FOLDER }));
writeFileSync(join(work, 'rows.json'), JSON.stringify(rows));
execFileSync(process.env.PYTHON ?? 'python', ['-m', 'roles.train', resolve(work)], {
  cwd: join(import.meta.dirname, '..'),
  stdio: 'inherit',
});
console.log(report(rows, JSON.parse(readFileSync(join(work, 'results.json'), 'utf8')) as Results));
