import { setImmediate } from 'node:timers/promises';

const SLICE_MILLISECONDS = 8;
let sliceStart = 0;

/** Long work awaits this between its steps, so that a keystroke never waits for more than one slice of it. */
export async function pause(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MILLISECONDS) return;
  await setImmediate();
  sliceStart = performance.now();
}
