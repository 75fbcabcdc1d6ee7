import { build, type BuildOptions } from 'esbuild';
import { existsSync } from 'node:fs';

const node: BuildOptions = {
  entryPoints: Object.fromEntries(
    Object.entries({
      cli: 'server/src/cli/main.ts',
      worker: 'server/src/host/inference/worker.ts',
      'check-worker': 'server/src/cli/check-worker.ts',
      extension: 'client/src/extension.ts',
    }).filter(([, path]) => existsSync(path)),
  ),
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  outExtension: { '.js': '.cjs' },
  external: ['vscode', 'onnxruntime-node'],
  define: { 'import.meta.dirname': '__dirname' },
  banner: { js: '#!/usr/bin/env node' },
};

await build({ ...node, bundle: true, outdir: 'dist', minifyWhitespace: true, logLevel: 'warning' });
