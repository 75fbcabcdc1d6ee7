/** Called before each block. Rejecting cancels the work. */
export type Progress = (done: number, total: number) => Promise<void> | void;

/** What kept a sentence from being done, or done well. */
export interface Fault {
  /** In the source, counted from 1. */
  readonly line: number;
  /** The sentence's id, or else `sntN`. */
  readonly name: string;
  readonly reason: string;
}
