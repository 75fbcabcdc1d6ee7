import { build, type Plugin } from 'esbuild';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { bundledLicences } from './licences';
import { copyRuntime, THIS_TARGET } from './runtime';

const common = { bundle: true, outdir: 'dist', minifyWhitespace: true, metafile: true, logLevel: 'warning' } as const;

/** Node reads a whole bundle before it runs any of it, so each command has its own. */
const commands = readdirSync('server/src/cli/commands').map((file) => file.replace('.ts', ''));
const separateCommands: Plugin = {
  name: 'separate-commands',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path: `./umr-${path.split('/').at(-1)}.cjs`, external: true } : undefined,
    );
  },
};

/** Large tables that several bundles load when they need them, by the name that they are imported with. */
const TABLES = {
  'eld/extrasmall': ['language-detector', 'eld/extrasmall'],
  '../language/sentencex': ['sentence-splitter', 'server/src/language/sentencex.ts'],
  './english/spelling': ['english-spelling', 'server/src/language/english/spelling.ts'],
} as const;
const separateTables: Plugin = {
  name: 'separate-tables',
  setup(bundler) {
    for (const [name, [bundle]] of Object.entries(TABLES)) {
      bundler.onResolve({ filter: new RegExp(`^${name}$`) }, ({ kind }) =>
        kind === 'dynamic-import' ? { path: `./${bundle}.cjs`, external: true } : undefined,
      );
    }
  },
};

/** The language detector's table loads several times as fast, and in far less memory, from JSON as from code. */
const ngramsAsJson: Plugin = {
  name: 'ngrams-as-json',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]eld[\\/]src[\\/]ngrams[\\/]/ }, async ({ path }) => {
      const { ngramsData } = (await import(pathToFileURL(path).href)) as { ngramsData: unknown };
      return { contents: `export const ngramsData = JSON.parse(${JSON.stringify(JSON.stringify(ngramsData))});` };
    });
  },
};

const forNode = await build({
  ...common,
  entryPoints: {
    cli: 'server/src/cli/main.ts',
    ...Object.fromEntries(commands.map((name) => [`umr-${name}`, `server/src/cli/commands/${name}.ts`])),
    ...Object.fromEntries(Object.values(TABLES)),
    'check-worker': 'server/src/cli/check-worker.ts',
    server: 'server/src/lsp/main.ts',
    worker: 'server/src/host/inference/worker.ts',
    extension: 'client/src/extension.ts',
  },
  plugins: [separateCommands, separateTables, ngramsAsJson],
  // As require() calls, which start faster.
  supported: { 'dynamic-import': false },
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  outExtension: { '.js': '.cjs' },
  // ONNX Runtime looks for its native library in ../bin, so that is where it is copied.
  external: ['vscode', '*.node'],
  // A library passes the second to createRequire, which takes a path as well.
  define: { 'import.meta.dirname': '__dirname', 'import.meta.url': '__filename' },
  banner: { js: '#!/usr/bin/env node' },
});
/** Each folder there holds a page. */
const pages = readdirSync('client/src/webview', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, `client/src/webview/${name}/main.ts`] as const);
const forWebview = await build({
  ...common,
  entryPoints: Object.fromEntries(pages),
  target: 'es2022',
});

writeFileSync('dist/licences.txt', bundledLicences([forNode.metafile, forWebview.metafile]));
chmodSync('dist/cli.cjs', 0o755);
copyRuntime(THIS_TARGET, '.');
