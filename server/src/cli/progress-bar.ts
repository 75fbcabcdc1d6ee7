import { SingleBar } from 'cli-progress';
import type { Progress } from '../pipelines/progress';

/** The bar is drawn on standard error, and only in a terminal. */
export async function withProgressBar<T>(work: (onProgress: Progress) => Promise<T>): Promise<T> {
  const bar = new SingleBar({
    format: '{bar} {percentage}% {eta_formatted} left',
    clearOnComplete: true,
    linewrap: true,
  });
  try {
    return await work((done, total) => (done ? bar.update(done) : bar.start(total, 0)));
  } finally {
    bar.stop();
  }
}
