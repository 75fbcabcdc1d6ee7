import { release } from 'node:os';
import type * as Runtime from 'onnxruntime-node';
import { ModelError } from '../../language/inference';
import { messageOf } from '../errors';

let loading: Promise<typeof Runtime> | undefined;

/** Loads ONNX Runtime's native library on first use, so that commands which need no model start fast. */
export function loadRuntime(): Promise<typeof Runtime> {
  loading ??= import('onnxruntime-node').catch((error: unknown) => {
    throw new ModelError('runtime', loadingFault(process.platform, release(), messageOf(error)));
  });
  return loading;
}

/** The version of the kernel in macOS 13.4, the oldest that the library is built for. */
const OLDEST_DARWIN = '22.5';

export function loadingFault(platform: NodeJS.Platform, kernel: string, cause: string): string {
  const details = `(${cause.split('\n')[0]})`;
  if (cause.startsWith('Cannot find module')) {
    return `The models cannot run: this package has no ONNX Runtime for ${platform}-${process.arch}. Install the package for that platform. ${details}`;
  }
  if (platform === 'win32') {
    return `The models cannot run without the Microsoft Visual C++ runtime. Install the latest "Visual C++ Redistributable" from Microsoft, and start again. ${details}`;
  }
  if (platform === 'darwin' && kernel.localeCompare(OLDEST_DARWIN, 'en', { numeric: true }) < 0) {
    return `The models need macOS 13.4 or later. Update macOS to use them. ${details}`;
  }
  return `The models cannot run: ONNX Runtime could not start on ${platform}-${process.arch}. ${details}`;
}
