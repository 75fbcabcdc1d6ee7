import { Option, type Command } from 'commander';
import { counted } from '../../text/wording';
import { writeTextFile } from '../../host/files';
import type { Preferences } from '../../host/project';
import { addCheckOptions, settingsLoader } from '../check-options';
import { checkerFor } from '../checked-document';
import { unifiedDiff } from '../diff';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { forEachFile } from '../io';

interface FixOptions extends Preferences {
  readonly write?: boolean;
  readonly diff?: boolean;
}

export function define(command: Command): void {
  command
    .description('apply the safe fixes, and print the result')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .addOption(new Option('--write', 'change the files in place').conflicts('diff'))
    .option('--diff', 'print what would change; the exit status is 1 if anything would');
  addCheckOptions(command).addHelpText('after', '\nExample:\n  umr fix --diff export.umr').action(fix);
}

async function fix(paths: string[], options: FixOptions): Promise<void> {
  const loader = settingsLoader(options);
  let changed = 0;
  await forEachFile(paths, async (read) => {
    const { file, document, checker } = checkerFor(read, await loader.settingsFor(read.path));
    const edits = checker.fixAll();
    const text = document.textWith(edits);
    if (!options.write && !options.diff) return print(text);
    if (text === file.text) return;
    if (options.write) await writeTextFile({ ...file, text });
    else print(unifiedDiff(file.path, document, edits));
    changed++;
  });
  if (options.write) tell(`Fixed ${counted(changed, 'file')}.`);
  if (options.diff && changed) raiseExitStatus(EXIT.problems);
}
