export const EXIT = { fine: 0, problems: 1, failed: 2 } as const;

/** The worst status raised wins. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(text);
}

/** Progress and messages go to standard error. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function fail(message: string): void {
  tell(`umr: ${message}`);
  raiseExitStatus(EXIT.failed);
}
