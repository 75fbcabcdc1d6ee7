import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const PAUSE_MILLISECONDS = { least: 1000, most: 15_000 };
/** A folder of thousands of files is looked at less often. */
const PAUSE_PER_WORK = 20;

/**
 * Tells when a file, or the frame files in a folder, first change. It polls, since the paths need not exist yet, can lie
 * outside the editor's workspace, and on Windows could not be renamed while they were being watched.
 */
export class Watcher {
  private readonly stamps = new Map<string, Promise<string>>();
  private isStopped = false;

  constructor(onChange: () => void) {
    void this.untilChanged().then(() => this.isStopped || onChange());
  }

  /** Wait for this before reading the path, so that no change can slip in between. */
  async add(path: string): Promise<void> {
    if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
    await this.stamps.get(path);
  }

  stop(): void {
    this.isStopped = true;
  }

  private async untilChanged(): Promise<void> {
    for (let pause = 0; !this.isStopped;) {
      await setTimeout(Math.min(Math.max(PAUSE_MILLISECONDS.least, pause), PAUSE_MILLISECONDS.most), undefined, {
        ref: false,
      });
      const start = performance.now();
      for (const [path, stamp] of this.stamps) if ((await stamp) !== (await stampOf(path))) return;
      pause = PAUSE_PER_WORK * (performance.now() - start);
    }
  }
}

async function stampOf(path: string, isInFolder = false): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return `${stats?.size} ${stats?.mtimeMs}`;
  const stamps: string[] = [];
  for (const name of isInFolder ? [] : await readdir(path).catch(() => [])) {
    if (/\.xml$/i.test(name)) stamps.push(`${name} ${await stampOf(join(path, name), true)}`);
  }
  return stamps.join();
}
