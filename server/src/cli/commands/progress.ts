import type { Command } from 'commander';
import { Checker } from '../../checks/checker';
import { progressOf, STATES, totalOf, type Tally } from '../../editor/reports/progress';
import type { Preferences } from '../../host/project';
import { LAYERS } from '../../proposals/layers';
import { counted } from '../../text/wording';
import { addCheckOptions, settingsLoader } from '../check-options';
import { print } from '../console';
import { formatOption } from '../io';
import { forEachUmrDocument, printCsv, printLines } from '../report-output';

type FileTally = Tally & { readonly file: string };

const COLUMN = 10;

export function define(command: Command): void {
  command
    .description('count the sentences that are empty, drafted, accepted or wrong, by file and layer')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .addOption(formatOption('text', 'csv', 'json'));
  addCheckOptions(command).addHelpText('after', '\nExample:\n  umr progress --format csv corpus/').action(report);
}

async function report(paths: string[], options: Preferences & { format: string }): Promise<void> {
  const loader = settingsLoader(options);
  const files: FileTally[] = [];
  await forEachUmrDocument(paths, async (file, document) => {
    const { sentences, layers } = await progressOf(
      file,
      document,
      new Checker(document, await loader.settingsFor(file)),
    );
    files.push({ file, sentences, layers });
  });
  const total = totalOf(files);
  if (options.format === 'json') return print(`${JSON.stringify({ files, total })}\n`);
  if (options.format === 'csv') {
    const rows = files.flatMap((each) => rowsOf(each).map((row) => [each.file, each.sentences, ...row]));
    return print(printCsv([['file', 'sentences', 'layer', ...STATES], ...rows]));
  }
  const sum = files.length > 1 ? [{ file: `All ${counted(files.length, 'file')}`, ...total }] : [];
  print([...files, ...sum].map(printTable).join('\n'));
}

function rowsOf({ layers }: Tally): (string | number)[][] {
  return LAYERS.map((layer) => [layer, ...STATES.map((state) => layers[layer][state])]);
}

function printTable(tally: FileTally): string {
  const lines = [['', ...STATES], ...rowsOf(tally)].map(
    ([label, ...cells]) =>
      `  ${String(label).padEnd(COLUMN)}${cells.map((cell) => String(cell).padStart(COLUMN)).join('')}`,
  );
  return printLines([`${tally.file}: ${counted(tally.sentences, 'sentence')}`, ...lines]);
}
