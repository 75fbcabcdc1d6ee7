import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The layers that each layer may import; docs/architecture.md gives the reasons. */
const foundation = ['text', 'syntax', 'schema', 'graph'];
const core = [...foundation, 'document', 'rewrite', 'proposals'];
const predicting = [...core, 'language', 'project', 'predict'];
const features = [...predicting, 'import', 'score', 'format', 'checks', 'stages', 'pipelines'];
const layers = {
  text: [],
  schema: [],
  syntax: ['text'],
  language: ['text'],
  graph: foundation,
  document: foundation,
  rewrite: [...foundation, 'document'],
  score: foundation,
  proposals: [...core, 'score'],
  format: core,
  import: [...core, 'language', 'format'],
  project: [...core, 'language'],
  predict: predicting,
  checks: [...core, 'format', 'language', 'predict'],
  stages: predicting,
  pipelines: features,
  editor: features,
  host: ['text', 'schema', 'language'],
  lsp: [...features, 'editor', 'host'],
  cli: [...features, 'editor', 'host', 'lsp'],
};
const libraryOwners = { chevrotain: 'syntax', 'onnxruntime-node': 'host', 'vscode-language': 'lsp', 'node:fs': 'host' };

const layerRules = Object.entries(layers).map(([layer, allowed]) => {
  const forbidden = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = Object.entries(libraryOwners)
    .filter(([, owner]) => owner !== layer)
    .map(([library, owner]) => ({ regex: `^${library}`, message: `Only ${owner}/ may use this library.` }));
  // One rule for each depth, so that a sibling file named like a layer is not mistaken for it.
  return ['*', '*/*', '*/*/*', '*/*/*/*'].map((glob, depth) => {
    const regex = `^(\\.\\./){${depth + 1}}(${forbidden.join('|')})(/|$)`;
    const upward = forbidden.length ? [{ regex, message: `${layer}/ may import: ${allowed.join(', ')}.` }] : [];
    return {
      files: [`server/src/${layer}/${glob}.ts`],
      rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, ...upward] }] },
    };
  });
});

export default defineConfig(
  { ignores: ['dist', 'build', '.cache', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{client,server,scripts,models}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules.flat(),
);
