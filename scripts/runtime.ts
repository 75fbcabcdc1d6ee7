import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const TARGETS = ['darwin-arm64', 'darwin-x64', 'linux-arm64', 'linux-x64', 'win32-arm64', 'win32-x64'];
export const THIS_TARGET = `${process.platform}-${process.arch}`;

/** The graphics-card libraries, which are large and which a model on the processor never loads. */
const UNUSED = /^(?:dxcompiler|dxil|libonnxruntime_providers_(?:cuda|tensorrt))\./;

/** Copies one platform's ONNX Runtime into `root`, beside dist/. */
export function copyRuntime(target: string, root: string): void {
  const folder = join('bin', 'napi-v6', ...target.split('-'));
  const source = join('node_modules', 'onnxruntime-node', folder);
  if (!TARGETS.includes(target))
    throw new Error(`ONNX Runtime has no build for ${target}. It has: ${TARGETS.join(', ')}.`);
  for (const name of readdirSync(source).filter((each) => !UNUSED.test(each))) {
    const [from, to] = [join(source, name), join(root, folder, name)];
    // A library that a running server has loaded cannot be overwritten.
    if (!existsSync(to) || statSync(to).size !== statSync(from).size) cpSync(from, to);
  }
}
