import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { EXIT, failWith, print } from './console';

/** Each file in commands/ adds its description, arguments, options, example and action to the command. */
interface CommandModule {
  define(command: Command): void;
}

// Loaded on demand, so that one command never waits for the libraries of another.
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  check: () => import('./commands/check'),
  fix: () => import('./commands/fix'),
  format: () => import('./commands/format'),
  roles: () => import('./commands/roles'),
  convert: () => import('./commands/convert'),
  draft: () => import('./commands/draft'),
  skeleton: () => import('./commands/skeleton'),
  new: () => import('./commands/new'),
  search: () => import('./commands/search'),
  score: () => import('./commands/score'),
  merge: () => import('./commands/merge'),
  progress: () => import('./commands/progress'),
  consistency: () => import('./commands/consistency'),
  export: () => import('./commands/export'),
  frames: () => import('./commands/frames'),
  lsp: () => import('./commands/lsp'),
};

async function main(): Promise<void> {
  const program = new Command('umr')
    .description('Check, convert and draft Abstract and Uniform Meaning Representations.')
    .version(version)
    .addHelpText('after', '\nExample:\n  umr check corpus/')
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ writeOut: print })
    .exitOverride();
  const asked = process.argv[2] ?? '';
  for (const name of Object.hasOwn(COMMANDS, asked) ? [asked] : Object.keys(COMMANDS)) {
    (await COMMANDS[name]!()).define(program.command(name));
  }
  await program.parseAsync();
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.failed;
  else failWith(error);
});
