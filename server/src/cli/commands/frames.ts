import type { Command } from 'commander';
import { UserError } from '../../host/errors';
import { STANDARD_INPUT } from '../../host/files';
import { downloadedIndexPath } from '../../host/frames';
import { Vocabulary } from '../../schema/vocabulary';
import { settingsLoader } from '../check-options';
import { EXIT, print, raiseExitStatus, tell } from '../console';

export function define(command: Command): void {
  command.description('download the PropBank frames, or look a word up in them');
  command.addHelpText('after', '\nExample:\n  umr frames download\n  umr frames show bark');
  command
    .command('download')
    .description('fetch the English frames for the editor and the command line')
    .option('--url <url>', 'a copy of the archive elsewhere')
    .action(download);
  command
    .command('show')
    .description('list the rolesets of a word, with their arguments')
    .argument('<WORD>', 'a lemma, or a roleset such as bark-01')
    .option('--frames <folder>', 'a folder of frame files, in place of the downloaded ones')
    .action(show);
}

async function download({ url }: { url?: string }): Promise<void> {
  const { downloadFrames } = await import('../../host/frames-download');
  const count = await downloadFrames({ url, onProgress: tell });
  tell(`Saved ${count} rolesets in ${downloadedIndexPath()}.`);
}

async function show(word: string, options: { frames?: string }): Promise<void> {
  const { project, frames } = await settingsLoader(options).settingsFor(STANDARD_INPUT);
  const vocabulary = new Vocabulary(project, frames);
  const exact = vocabulary.roleset(word);
  const rolesets = exact ? [exact] : vocabulary.senses(word);
  if (!rolesets.length && !frames) throw new UserError('No frames are installed. Run "umr frames download".');
  for (const { name, meaning, arguments: roles } of rolesets) {
    print(`${name}  ${meaning}\n`);
    for (const [role, description] of Object.entries(roles)) print(`    ${role}  ${description}\n`);
  }
  if (rolesets.length) return;
  tell(`No frame has "${word}".`);
  raiseExitStatus(EXIT.problems);
}
