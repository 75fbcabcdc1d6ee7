import { strFromU8, unzipSync } from 'fflate';
import { messageOf, UserError } from './errors';
import { writeTextFile } from './files';
import { downloadedIndexPath, FRAMES_COMMIT } from './frames';
import { indexFrames } from './frames-index';

export const FRAMES_URL = `https://github.com/propbank/propbank-frames/archive/${FRAMES_COMMIT}.zip`;

const TIME_LIMIT_MINUTES = 10;
const FRAME_FILE = /(?:^|\/)frames\/[^/]+\.xml$/;

export interface DownloadOptions {
  /** A copy of the archive elsewhere. `UMR_FRAMES_URL` can name one too. */
  readonly url?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: (step: string) => void;
}

/** Fetches and indexes the frames, and returns how many rolesets they have. Those already there stay if it fails. */
export async function downloadFrames({
  url = process.env.UMR_FRAMES_URL ?? FRAMES_URL,
  signal,
  onProgress,
}: DownloadOptions = {}): Promise<number> {
  onProgress?.(`Downloading ${url}`);
  const files = await fetchFrameFiles(url, signal);
  const paths = Object.keys(files);
  onProgress?.(`Indexing ${paths.length} frame files`);
  const index = await indexFrames(paths, (path) => {
    if (signal?.aborted) throw new UserError('The download of the frames was cancelled.');
    return strFromU8(files[path]!);
  });
  const count = Object.keys(index.rolesets).length;
  if (!count) throw new UserError(`The archive at ${url} has no frame files.`);
  await writeTextFile({ path: downloadedIndexPath(), text: JSON.stringify(index) });
  return count;
}

async function fetchFrameFiles(url: string, signal: AbortSignal | undefined): Promise<Record<string, Uint8Array>> {
  try {
    const timeout = AbortSignal.timeout(TIME_LIMIT_MINUTES * 60_000);
    const response = await fetch(url, { signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`);
    return unzipSync(new Uint8Array(await response.arrayBuffer()), { filter: ({ name }) => FRAME_FILE.test(name) });
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error) || messageOf(error);
    throw new UserError(`Cannot download the frames from ${url}: ${cause}.`, { cause: error });
  }
}
