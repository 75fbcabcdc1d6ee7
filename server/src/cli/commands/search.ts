import type { Command } from 'commander';
import { readQuery } from '../../editor/queries';
import { findPrecedents } from '../../editor/search';
import { print, tell } from '../console';
import { forEachDocument, formatOption } from '../io';

export function define(command: Command): void {
  command
    .description('find nodes, document relations or glosses by a pattern')
    .argument('<PATTERN>', 'a graph in which * stands for anything, a concept, a role, (A :relation B), or gloss:TEXT')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .addOption(formatOption('text', 'json'))
    .addHelpText('after', '\nExample:\n  umr search "(* / give-01 :ARG2 (* / person))" corpus/')
    .action(search);
}

async function search(patternText: string, paths: string[], { format }: { format: string }): Promise<void> {
  const query = readQuery(patternText);
  const results: object[] = [];
  await forEachDocument(paths, (document, { path }) => {
    const lines: string[] = [];
    for (const { range, ...precedent } of findPrecedents(document, query)) {
      const [line, column] = [range.start.line + 1, range.start.character + 1];
      results.push({ file: path, line, column, ...precedent });
      lines.push(`${path}:${line}:${column}: ${precedent.text}\n  ${precedent.graph}\n`);
    }
    if (format === 'text') print(lines.join(''));
  });
  if (format === 'json') print(`${JSON.stringify(results)}\n`);
  else tell(`${results.length} found.`);
}
