import envPaths from 'env-paths';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Frames, type FrameIndex } from '../schema/frames';
import { fileError, UserError } from './errors';
import { exists, isFolder, readTextFile, writeTextFile } from './files';

/** The commit of propbank/propbank-frames that is downloaded. */
export const FRAMES_COMMIT = 'c66e0cc';
/** Raised when the shape of the index changes, so that an old one is never read. */
const INDEX_VERSION = 1;

/** The editor and the command line share it. `UMR_STORAGE` names another. */
export function storageFolder(): string {
  return process.env.UMR_STORAGE ?? envPaths('umr', { suffix: '' }).data;
}

export function downloadedIndexPath(): string {
  return join(storageFolder(), `propbank-${FRAMES_COMMIT}-v${INDEX_VERSION}.json`);
}

export function downloadedFrames(): Frames | undefined {
  const path = downloadedIndexPath();
  if (!exists(path)) return undefined;
  const index = readIndex(path);
  if (!index) throw new UserError(`The PropBank frames in ${path} are damaged. Download them again.`);
  return new Frames(index);
}

/** The frame files in a folder, or in its `frames` folder. They are indexed again only when one has changed. */
export async function framesInFolder(folder: string): Promise<Frames> {
  const { paths, stamp } = frameFiles(isFolder(join(folder, 'frames')) ? join(folder, 'frames') : folder);
  if (!paths.length) throw new UserError(`There are no frame files (.xml) in ${folder}.`);
  const { createHash } = await import('node:crypto');
  const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);
  const cachePath = join(storageFolder(), `frames-${digest(folder)}-v${INDEX_VERSION}.json`);
  const cached = readIndex(cachePath);
  if (cached?.stamp === digest(stamp)) return new Frames(cached);

  const { indexFrames } = await import('./frames-index');
  const index = await indexFrames(paths, async (path) => (await readTextFile(path)).text);
  // Storage that cannot be written costs time at the next start, and nothing else.
  await writeTextFile({ path: cachePath, text: JSON.stringify({ ...index, stamp: digest(stamp) }) }).catch(() => {});
  return new Frames(index);
}

function frameFiles(folder: string): { paths: string[]; stamp: string } {
  try {
    const names = readdirSync(folder).filter((name) => /^[^.].*\.xml$/i.test(name));
    const paths = names.sort().map((name) => join(folder, name));
    const stamps = paths.map((path) => {
      const { size, mtimeMs } = statSync(path);
      return `${path} ${size} ${mtimeMs}`;
    });
    return { paths, stamp: stamps.join() };
  } catch (error) {
    throw fileError('read', `the frames in ${folder}`, error);
  }
}

function readIndex(path: string): (FrameIndex & { stamp?: string }) | undefined {
  try {
    const index = JSON.parse(readFileSync(path, 'utf8')) as FrameIndex;
    return index.rolesets && index.senses ? index : undefined;
  } catch {
    return undefined;
  }
}
