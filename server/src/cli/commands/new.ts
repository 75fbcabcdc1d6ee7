import type { Command } from 'commander';
import { join, parse } from 'node:path';
import { UserError } from '../../host/errors';
import { exists, isFolder, writeTextFile } from '../../host/files';
import { print, tell } from '../console';
import { importFile } from '../sources';

export function define(command: Command): void {
  command
    .description('start a UMR document from plain text, CoNLL-U, FLEx or Toolbox, in any language')
    .argument('<FILE>', 'the source; - is standard input')
    .option('--tokenized', 'take each line as one sentence, and keep its space-separated words')
    .option('--out <PATH>', 'write a new file instead of printing; one for each text, if the source has several')
    .addHelpText('after', '\nExamples:\n  umr new story.txt --out story.umr\n  umr new stories.flextext --out stories/')
    .action(start);
}

async function start(path: string, { tokenized, out }: { tokenized?: boolean; out?: string }): Promise<void> {
  const documents = await importFile(path, { tokenized, joined: !out });
  if (!out) {
    const { text, textCount } = documents[0]!;
    if (textCount > 1) tell(`The source's ${textCount} texts follow one another. With --out, each gets a file.`);
    return print(text);
  }

  const isSeveral = documents.length > 1;
  const isInFolder = isFolder(out) || /[/\\]$/.test(out) || (isSeveral && !parse(out).ext);
  const {
    dir,
    name: stem,
    ext,
  } = parse(isInFolder ? join(out, `${parse(path).name.replace(/^-$/, 'text')}.umr`) : out);
  const files = documents.map(({ name, text }) => ({
    path: join(dir, `${stem}${isSeveral ? `-${name}` : ''}${ext}`),
    text,
  }));
  const taken = files.find((file) => exists(file.path));
  if (taken) throw new UserError(`${taken.path} already exists, and is left as it is. Choose another name.`);
  for (const file of files) {
    await writeTextFile(file);
    if (file.path !== join(out)) tell(`Wrote ${file.path}`);
  }
}
