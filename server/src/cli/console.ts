import { fileError, messageOf } from '../host/errors';
import { redirectedOutput } from '../host/standard-output';

export const EXIT = { fine: 0, problems: 1, failed: 2 } as const;

/** The worst status raised wins. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

let output: ((text: string) => void) | undefined;

/** Results go to standard output. Throws once they cannot be written, which ends the command. */
export function print(text: string): void {
  try {
    (output ??= redirectedOutput() ?? streamWriter())(text);
  } catch (error) {
    throw new Error(outputFault(error), { cause: error });
  }
}

function streamWriter(): (text: string) => void {
  let failure: Error | null = null;
  // A write that had to wait fails later, perhaps after the last call.
  process.stdout.on('error', (error: Error) => {
    if (!failure && !isClosedPipe(error)) fail(outputFault(error));
    failure = error;
  });
  return (text) => {
    if (!failure) process.stdout.write(text);
    if ((failure ??= process.stdout.errored)) throw failure;
  };
}

function outputFault(error: unknown): string {
  return fileError('write', 'the results', error).message;
}

/** A reader such as `head` has all that it wants. */
function isClosedPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE';
}

/** Reports what ended a command. The process then ends by itself: `process.exit` can abort in ONNX Runtime. */
export function failWith(error: unknown): void {
  if (!isClosedPipe((error as Error).cause)) fail(messageOf(error));
}

/** Progress and messages go to standard error. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function fail(message: string): void {
  tell(`umr: ${message}`);
  raiseExitStatus(EXIT.failed);
}
