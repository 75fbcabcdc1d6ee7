import type { Command } from 'commander';
import { documentOf } from '../../document/document';
import { UserError } from '../../host/errors';
import { exists, readTextFile, STANDARD_INPUT, writeTextFile } from '../../host/files';
import { checkTargets } from '../../host/targets';
import { mergeAnnotations } from '../../pipelines/merge';
import { counted } from '../../text/wording';
import { print, tell } from '../console';

interface Options {
  readonly out?: string;
  readonly force?: boolean;
}

export function define(command: Command): void {
  command
    .description('merge two annotations of one text, with a review note for each difference')
    .argument('<A>', 'a UMR file, whose graphs and layout the result starts from')
    .argument('<B>', 'another annotation of the same text')
    .option('--out <PATH>', 'the file to write; the default is standard output')
    .option('--force', 'replace an earlier result, though never a source')
    .addHelpText('after', '\nExample:\n  umr merge first/story.umr second/story.umr --out agreed/story.umr')
    .action(merge);
}

async function merge(pathA: string, pathB: string, { out = STANDARD_INPUT, force }: Options): Promise<void> {
  const isPrinted = out === STANDARD_INPUT;
  if (!isPrinted) checkTargets([out], [pathA, pathB]);
  if (!isPrinted && !force && exists(out)) throw new UserError(`${out} already exists. Add --force to replace it.`);
  const [a, b] = [documentOf(await readTextFile(pathA)), documentOf(await readTextFile(pathB))];
  const { text, decisions } = mergeAnnotations(a, b);
  if (isPrinted) print(text);
  else await writeTextFile({ path: out, text });
  tell(`Merged, with ${counted(decisions, 'decision')} to review.`);
}
