import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { UserError } from '../../host/errors';
import { exists, readTextFile } from '../../host/files';
import { OnnxInference } from '../../host/inference/onnx';
import { MODELS_FOLDER } from '../../host/installation';
import { readUserPatterns, TextRefused, USER_PATTERNS_FILE, type Construction } from '../../skeleton';
import { REPORTS, type ReportOptions } from '../../skeleton/reports';
import { LineIndex } from '../../text/lines';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { formatOption } from '../io';

/** One sentence is too little work to share among more. */
const MOST_THREADS = 2;

interface Options extends Omit<ReportOptions, 'constructions'> {
  readonly format: keyof typeof REPORTS;
  readonly patterns?: string;
}

export function define(command: Command): void {
  command
    .description('draft a graph for each English sentence')
    .argument('<FILE>', 'one sentence a line, or - for standard input')
    .addOption(formatOption('text', 'json', 'conllu'))
    .addOption(command.createOption('--dialect <dialect>', 'of the text format').choices(['amr', 'umr']).default('amr'))
    .option('--tokenized', 'keep the space-separated tokens')
    .option('--bare', 'only the links between clauses, with V1 and V2 for the predicates')
    .option('--patterns <file>', `your own constructions (default: ${USER_PATTERNS_FILE}, if it is here)`)
    .addHelpText('after', '\nExample:\n  echo "We left because it rained." | umr skeleton --dialect umr -')
    .action(skeleton);
}

async function skeleton(path: string, options: Options): Promise<void> {
  const constructions = await userConstructions(options.patterns);
  const lines = (await readTextFile(path)).text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();

  const inference = new OnnxInference({
    folder: MODELS_FOLDER,
    threads: Math.min(availableParallelism(), MOST_THREADS),
  });
  const report = REPORTS[options.format];
  let number = 0;
  for (const [at, text] of lines.entries()) {
    if (text.trim()) number++;
    try {
      print(await report.print({ text, number }, inference, { ...options, constructions }));
    } catch (error) {
      if (!(error instanceof TextRefused)) throw error;
      print(report.printRefusal({ text, number }, error, options));
      if (error.reason === 'empty') continue;
      tell(`${path}:${at + 1}: ${error.message}`);
      raiseExitStatus(EXIT.problems);
    }
  }
}

async function userConstructions(named: string | undefined): Promise<readonly Construction[]> {
  if (named === undefined && !exists(USER_PATTERNS_FILE)) return [];
  const { path, text } = await readTextFile(named ?? USER_PATTERNS_FILE);
  const { constructions, problems } = readUserPatterns(text);
  const lines = new LineIndex(text);
  const messages = problems.map(({ start, message }) => `${path}:${lines.positionAt(start).line + 1}: ${message}`);
  if (messages.length) throw new UserError(messages.join('\n'));
  return constructions;
}
