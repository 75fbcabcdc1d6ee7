import { join } from 'node:path';

// The build replaces import.meta.dirname, and puts every bundle directly in dist/.
const here = import.meta.dirname;
const root = here.endsWith('dist') ? join(here, '..') : join(here, '..', '..', '..');

/** `UMR_MODELS` names another folder of weights, such as one that is being trained. */
export const MODELS_FOLDER = process.env.UMR_MODELS ?? join(root, 'models');

export const MANUAL_OF_CHECKS = join(root, 'docs', 'checks.md');

/** The path of one of the bundles that scripts/build.ts makes. */
export function bundlePath(name: 'server' | 'worker' | 'check-worker'): string {
  return join(root, 'dist', `${name}.cjs`);
}
