import type { Command } from 'commander';
import { documentOf } from '../../document/document';
import { UserError } from '../../host/errors';
import { readTextFile, STANDARD_INPUT } from '../../host/files';
import { compareAnnotations } from '../../score/agreement';
import { printAgreement } from '../../score/report';
import { print } from '../console';
import { formatOption } from '../io';

export function define(command: Command): void {
  command
    .description('measure the agreement between two annotations of one text')
    .argument('<A>', 'an annotation')
    .argument('<B>', 'the reference')
    .addOption(formatOption('text', 'json'))
    .option('--ignore <roles>', 'roles to leave out, separated by commas')
    .addHelpText('after', '\nExample:\n  umr score --ignore :wiki mine.umr theirs.umr')
    .action(score);
}

async function score(pathA: string, pathB: string, options: { format: string; ignore?: string }): Promise<void> {
  if (pathA === STANDARD_INPUT && pathB === STANDARD_INPUT) throw new UserError('Only one of A and B can be "-".');
  const [a, b] = [documentOf(await readTextFile(pathA)), documentOf(await readTextFile(pathB))];
  const ignored = options.ignore?.split(',').map((role) => role.trim().replace(/^:?/, ':'));
  const agreement = compareAnnotations(a.blocks, b.blocks, ignored);
  if (!agreement.smatch.inA && !agreement.smatch.inB) throw new UserError(`Neither ${pathA} nor ${pathB} has a graph.`);
  print(options.format === 'json' ? `${JSON.stringify(agreement)}\n` : printAgreement(agreement, pathA, pathB));
}
