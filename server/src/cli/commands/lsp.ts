import type { Command } from 'commander';
import { createRequire } from 'node:module';
import { bundlePath } from '../../host/installation';

export function define(command: Command): void {
  command
    .description('run the language server, for any editor')
    .option('--stdio', 'talk over standard input and output, as it does by default')
    .option('--clientProcessId <id>', 'stop when this process has gone')
    .addHelpText('after', '\nExample:\n  umr lsp --stdio')
    .action(({ stdio }: { stdio?: boolean }) => {
      // The server's library reads the transport from the command line.
      if (!stdio) process.argv.push('--stdio');
      createRequire(bundlePath('server'))(bundlePath('server'));
    });
}
