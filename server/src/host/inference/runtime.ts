import type * as Runtime from 'onnxruntime-node';
import { ModelError } from '../../language/inference';

let loading: Promise<typeof Runtime> | undefined;

/** Loads ONNX Runtime's native library on first use, so that commands which need no model start fast. */
export function loadRuntime(): Promise<typeof Runtime> {
  loading ??= import('onnxruntime-node').catch((error: unknown) => {
    const platform = `${process.platform}-${process.arch}`;
    throw new ModelError('runtime', `ONNX Runtime could not start on ${platform}: ${String(error)}`);
  });
  return loading;
}
