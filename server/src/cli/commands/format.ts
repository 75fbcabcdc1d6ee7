import { Option, type Command } from 'commander';
import { counted } from '../../text/wording';
import { formatDocument } from '../../format/document';
import { writeTextFile } from '../../host/files';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { forEachDocument } from '../io';

export function define(command: Command): void {
  command
    .description('lay files out in the standard way, changing white space only, and print the result')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .addOption(new Option('--write', 'change the files in place').conflicts('check'))
    .option('--check', 'list the files that would change; the exit status is 1 if any would')
    .addHelpText('after', '\nExample:\n  umr format --write corpus/')
    .action(format);
}

async function format(paths: string[], options: { write?: boolean; check?: boolean }): Promise<void> {
  let changed = 0;
  await forEachDocument(paths, async (document, file) => {
    const text = document.textWith(formatDocument(document));
    if (!options.write && !options.check) return print(text);
    if (text === file.text) return;
    if (options.write) await writeTextFile({ ...file, text });
    else print(`${file.path}\n`);
    changed++;
  });
  if (options.write) tell(`Formatted ${counted(changed, 'file')}.`);
  if (options.check && changed) raiseExitStatus(EXIT.problems);
}
