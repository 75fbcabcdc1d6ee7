import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from './errors';

/** Refuses to write over a source, or twice to one file, also through a link or a name in another case. */
export function checkTargets(targets: readonly string[], sources: readonly string[]): void {
  const read = new Set(sources.map(realPath));
  const written = new Set<string>();
  for (const target of targets) {
    const real = realPath(target);
    if (read.has(real)) throw new UserError(`${target} is a source, which is never overwritten. Choose another --out.`);
    if (written.has(real))
      throw new UserError(`Two sources would both be written to ${target}. Convert them separately.`);
    written.add(real);
  }
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}
