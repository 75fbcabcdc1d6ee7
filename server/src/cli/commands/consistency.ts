import type { Command } from 'commander';
import { ConsistencySurvey, type Inconsistency } from '../../editor/reports/inconsistencies';
import type { ReportedPlace } from '../../editor/reports/place';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { formatOption } from '../io';
import { forEachUmrDocument, printCsv, printLines } from '../report-output';

const MOST_LISTED = 5;

export function define(command: Command): void {
  command
    .description('find names and words that are annotated in different ways')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .addOption(formatOption('text', 'csv', 'json'))
    .addHelpText('after', '\nExample:\n  umr consistency corpus/')
    .action(report);
}

async function report(paths: string[], { format }: { format: string }): Promise<void> {
  const survey = new ConsistencySurvey();
  await forEachUmrDocument(paths, (file, document) => survey.add(file, document));
  const found = survey.inconsistencies();
  print(format === 'json' ? asJson(found) : format === 'csv' ? asCsv(found) : found.map(asText).join('\n'));
  if (format === 'text') tell(`${found.length} found.`);
  if (found.length) raiseExitStatus(EXIT.problems);
}

function located({ file, range: { start }, sentence }: ReportedPlace): {
  file: string;
  line: number;
  column: number;
  sentence: string;
} {
  return { file, line: start.line + 1, column: start.character + 1, sentence };
}

function asJson(found: readonly Inconsistency[]): string {
  const items = found.map(({ kind, subject, variants }) => ({
    kind,
    subject,
    variants: variants.map(({ value, places }) => ({ value, places: places.map(located) })),
  }));
  return `${JSON.stringify(items)}\n`;
}

function asCsv(found: readonly Inconsistency[]): string {
  const rows = found.flatMap(({ kind, subject, variants }) =>
    variants.flatMap(({ value, places }) =>
      places.map((place) => [kind, subject, value, places.length, ...Object.values(located(place))]),
    ),
  );
  return printCsv([['kind', 'subject', 'value', 'uses', 'file', 'line', 'column', 'sentence'], ...rows]);
}

function asText({ message, variants }: Inconsistency): string {
  const lines = variants.flatMap(({ value, places }) => [
    `  ${value} (${places.length})`,
    ...places
      .slice(0, MOST_LISTED)
      .map(located)
      .map(({ file, line, column, sentence }) => `    ${file}:${line}:${column}: ${sentence}`),
    ...(places.length > MOST_LISTED ? [`    and ${places.length - MOST_LISTED} more`] : []),
  ]);
  return printLines([message, ...lines]);
}
