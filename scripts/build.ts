import { build, type BuildOptions } from 'esbuild';
import { existsSync } from 'node:fs';
import { copyRuntime, THIS_TARGET } from './runtime';

const common: BuildOptions = { bundle: true, outdir: 'dist', minifyWhitespace: true, logLevel: 'warning' };

await build({
  ...common,
  entryPoints: Object.fromEntries(
    Object.entries({
      cli: 'server/src/cli/main.ts',
      'check-worker': 'server/src/cli/check-worker.ts',
      server: 'server/src/lsp/main.ts',
      worker: 'server/src/host/inference/worker.ts',
      extension: 'client/src/extension.ts',
    }).filter(([, path]) => existsSync(path)),
  ),
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  outExtension: { '.js': '.cjs' },
  // ONNX Runtime looks for its native library in ../bin, so that is where it is copied.
  external: ['vscode', '*.node'],
  define: { 'import.meta.dirname': '__dirname' },
  banner: { js: '#!/usr/bin/env node' },
});
await build({ ...common, entryPoints: { picture: 'client/src/webview/main.ts' }, target: 'es2022' });
copyRuntime(THIS_TARGET, '.');
