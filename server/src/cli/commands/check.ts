import { InvalidArgumentError, type Command } from 'commander';
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { sizeOf, STANDARD_INPUT } from '../../host/files';
import { bundlePath } from '../../host/installation';
import { workThrough, type Batch, type CheckOptions, type FileResult } from '../check-batch';
import { addCheckOptions, settingsLoader } from '../check-options';
import { Tally } from '../check-tally';
import { EXIT, fail, print, raiseExitStatus, tell } from '../console';
import { filesOf, formatOption } from '../io';

/** Each thread compiles the checks anew, on a second core if there is one. Below this share, that costs more than it saves. */
const BYTES_PER_THREAD = { coreToSpare: 10_000_000, sharedCore: 40_000_000 };
const MAX_THREADS = 8;

export function define(command: Command): void {
  command
    .description('report what is wrong in AMR and UMR files')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .addOption(formatOption('text', 'json', 'github'))
    .option('--statistics', 'count the findings of each check, in place of listing them')
    .option('--threads <count>', 'how many files to check at once; by default, as many as pays off', threadCount);
  addCheckOptions(command).addHelpText('after', '\nExample:\n  umr check --profile strict corpus/').action(check);
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const batch = { files: filesOf(paths), options, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const isList = options.format === 'json' && !options.statistics;
  const tally = new Tally();
  const failures = new Set<string>();
  let isFirst = true;

  const deliver = inOrder((result) => {
    const { failure, output } = result;
    tally.add(result);
    // A bad project file fails every file under it in the same words.
    if (failure && !failures.has(failure)) fail(failure);
    if (failure) failures.add(failure);
    if (!output) return;
    print(isList && isFirst ? `[${output.slice(1)}` : output);
    isFirst = false;
  });
  const helpers = await startHelpers(batch, deliver);
  // After a failure no thread takes another file.
  await Promise.all([...helpers, workThrough(batch, settingsLoader(options), deliver)]).finally(() =>
    Atomics.store(batch.taken, 0, batch.files.length),
  );

  if (isList) print(isFirst ? '[]\n' : '\n]\n');
  if (options.statistics) print(tally.statistics(options.format));
  if (options.format === 'text' && tally.files) tell(tally.summary());
  if (tally.total('error')) raiseExitStatus(EXIT.problems);
}

async function startHelpers(batch: Batch, deliver: (result: FileResult) => void): Promise<Promise<unknown>[]> {
  const { files, options } = batch;
  if (files.length < 2 || files.includes(STANDARD_INPUT)) return [];
  const threads = Math.min(files.length, options.threads ?? threadsFor(files));
  if (threads < 2) return [];
  const { Worker } = await import('node:worker_threads');
  return Array.from({ length: threads - 1 }, async () => {
    const worker = new Worker(bundlePath('check-worker'), { workerData: batch });
    for await (const [result] of on(worker, 'message', { close: ['exit'] })) deliver(result as FileResult);
  });
}

function threadsFor(files: readonly string[]): number {
  const bytes = files.reduce((sum, file) => sum + sizeOf(file), 0);
  const cores = Math.min(availableParallelism(), MAX_THREADS);
  const withSpareCores = Math.min(cores / 2, bytes / BYTES_PER_THREAD.coreToSpare);
  return Math.floor(Math.max(withSpareCores, Math.min(cores, bytes / BYTES_PER_THREAD.sharedCore)));
}

function threadCount(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError('Give a number from 1 to 99.');
  return Number(text);
}

/** Threads finish their files in any order, but the output keeps to the order of the files. */
function inOrder(handle: (result: FileResult) => void): (result: FileResult) => void {
  const waiting = new Map<number, FileResult>();
  let next = 0;
  return (result) => {
    waiting.set(result.position, result);
    for (; waiting.has(next); waiting.delete(next++)) handle(waiting.get(next)!);
  };
}
