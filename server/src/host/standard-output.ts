import { fstatSync, writeFileSync } from 'node:fs';

const STANDARD_OUTPUT = 1;

/** A writer for standard output if that is a file, where `process.stdout` takes a short write for a whole one. */
export function redirectedOutput(): ((text: string) => void) | undefined {
  return fstatSync(STANDARD_OUTPUT).isFile() ? (text) => writeFileSync(STANDARD_OUTPUT, Buffer.from(text)) : undefined;
}
