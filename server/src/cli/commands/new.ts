import type { Command } from 'commander';
import { UserError } from '../../host/errors';
import { exists, readTextFile, writeTextFile } from '../../host/files';
import { newDocument } from '../../import/new-document';
import { print } from '../console';

export function define(command: Command): void {
  command
    .description('start a UMR document from plain text or CoNLL-U, in any language')
    .argument('<FILE>', 'the text; - is standard input')
    .option('--tokenized', 'take each line as one sentence, and keep its space-separated words')
    .option('--out <PATH>', 'write a new file instead of printing')
    .addHelpText('after', '\nExample:\n  umr new story.txt --out story.umr')
    .action(start);
}

async function start(path: string, { tokenized, out }: { tokenized?: boolean; out?: string }): Promise<void> {
  if (out && exists(out)) throw new UserError(`${out} already exists, and is left as it is. Choose another name.`);
  const text = newDocument((await readTextFile(path)).text, { tokenized });
  if (out) await writeTextFile({ path: out, text });
  else print(text);
}
