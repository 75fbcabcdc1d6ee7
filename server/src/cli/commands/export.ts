import type { Command } from 'commander';
import { basename, join, relative } from 'node:path';
import { documentOf } from '../../document/document';
import { sentenceLabel } from '../../document/summary';
import { UserError } from '../../host/errors';
import { exists, isFolder, STANDARD_INPUT, writeTextFile, type TextFile } from '../../host/files';
import { checkTargets } from '../../host/targets';
import { describeUnaccepted, exportDocument, unacceptedBlocks } from '../../pipelines/export';
import { Refusal } from '../../text/refusal';
import { counted } from '../../text/wording';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { filesOf, forEachFile } from '../io';

interface Options {
  readonly out?: string;
  readonly force?: boolean;
  readonly includeDrafts?: boolean;
}

export function define(command: Command): void {
  command
    .description("write a finished UMR document in the strict layout, without this tool's comments")
    .argument('<PATH>', 'a file or a folder; - is standard input')
    .option('--out <PATH>', 'the file to write, or a folder; the default is standard output')
    .option('--force', 'replace an earlier result, though never a source')
    .option('--include-drafts', 'export sentences that await acceptance too; nothing will mark them')
    .addHelpText('after', '\nExamples:\n  umr export story.umr --out release/\n  umr export corpus/ --out release/')
    .action(exportPath);
}

async function exportPath(path: string, options: Options): Promise<void> {
  const out = options.out === STANDARD_INPUT ? undefined : options.out;
  const isMany = isFolder(path);
  // A folder often has the AMR that its UMR was converted from.
  const files = filesOf([path]).filter((file) => !isMany || /\.umr(?:\.txt)?$/i.test(file));
  if (!files.length) throw new UserError(`There is nothing to export in ${path}.`);
  if (out === undefined) {
    if (isMany || files.length > 1) throw new UserError('Give --out a folder for the results.');
    return forEachFile(files, (file) => print(exported(file, options)));
  }

  const isToFolder = isMany || files.length > 1 || isFolder(out) || /[\\/]$/.test(out);
  const nameOf = (file: string): string =>
    isMany ? relative(path, file) : file === STANDARD_INPUT ? 'input.umr' : basename(file);
  const targetOf = (file: string): string => (isToFolder ? join(out, nameOf(file)) : out);
  checkTargets(files.map(targetOf), files);
  let written = 0;
  await forEachFile(files, async (file) => {
    const target = targetOf(file.path);
    if (!options.force && exists(target)) throw new UserError(`${target} already exists. Add --force to replace it.`);
    await writeTextFile({ path: target, text: exported(file, options) });
    written++;
  });
  if (written) tell(`Exported ${counted(written, 'file')}.`);
}

function exported(file: TextFile, { includeDrafts }: Options): string {
  const document = documentOf(file);
  const unaccepted = document.dialect === 'umr' ? unacceptedBlocks(document) : [];
  for (const block of unaccepted)
    tell(`${file.path}:${document.positionOf(block, 0).line + 1}: ${sentenceLabel(block)} awaits acceptance.`);
  if (unaccepted.length && !includeDrafts) {
    throw new UserError(
      `${file.path} is not exported. ${describeUnaccepted(unaccepted)} Finish the review, or add --include-drafts.`,
    );
  }
  try {
    const { text, faults } = exportDocument(document);
    for (const fault of faults) tell(`${file.path} is exported with a fault in ${fault}`);
    if (faults.length) raiseExitStatus(EXIT.problems);
    return text;
  } catch (error) {
    throw error instanceof Refusal ? new UserError(`${file.path}: ${error.message}`) : error;
  }
}
