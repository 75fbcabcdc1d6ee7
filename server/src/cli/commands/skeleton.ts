import type { Command } from 'commander';
import type { Dialect } from '../../graph/sentence';
import { exists, readTextFile } from '../../host/files';
import { ENGLISH, languageOf, UNDETERMINED } from '../../language/identify';
import { TextRefused } from '../../language/parser';
import { overlapping } from '../../pipelines/overlap';
import { USER_PATTERNS_FILE } from '../../predict/clause-links/patterns/user-patterns';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { formatOption } from '../io';
import { startModels } from '../models';
import { REPORTS } from '../skeleton-reports';
import { patternsIn } from '../user-patterns';

interface Options {
  readonly format: keyof typeof REPORTS;
  readonly dialect: Dialect;
  readonly tokenized?: boolean;
  readonly bare?: boolean;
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

async function skeleton(path: string, { format, patterns, ...options }: Options): Promise<void> {
  const hasPatterns = patterns !== undefined || exists(USER_PATTERNS_FILE);
  const constructions = hasPatterns ? (await patternsIn(patterns ?? USER_PATTERNS_FILE)).constructions : [];
  const lines = (await readTextFile(path)).text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();

  const inference = startModels().preload('parser', 'semantics');
  const languages = await languagesOf(lines);
  const report = REPORTS[format];
  let count = 0;
  const numbered = lines.map((text) => ({ text, number: text.trim() ? ++count : count }));
  const results = overlapping(numbered, inference, async (line, at) => {
    const context = { ...options, inference, constructions, language: languages[at]! };
    try {
      return { output: await report.print(line, context) };
    } catch (error) {
      if (!(error instanceof TextRefused)) throw error;
      const fault = error.reason === 'empty' ? undefined : `${path}:${at + 1}: ${error.message}`;
      return { output: report.printRefusal(line, error, context), fault };
    }
  });
  for await (const { output, fault } of results) {
    print(output);
    if (!fault) continue;
    tell(fault);
    raiseExitStatus(EXIT.problems);
  }
}

/** The lines need not be one document. A line that says too little to tell goes with most of the others. */
async function languagesOf(lines: readonly string[]): Promise<string[]> {
  const isTelling = (line: string): boolean => line.split(' ').length > 3 || /[^\P{L}a-zA-Z]/u.test(line);
  const own = await Promise.all(lines.map((line) => languageOf(isTelling(line) ? line : '')));
  const sizeOf = (language: string): number =>
    lines.reduce((sum, line, at) => sum + (own[at] === language ? line.length : 0), 0);
  const isEnglish = 2 * sizeOf(ENGLISH) >= lines.join('').length;
  return own.map((language) =>
    language !== ENGLISH && language !== UNDETERMINED ? language : isEnglish ? ENGLISH : UNDETERMINED,
  );
}
