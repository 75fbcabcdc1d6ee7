import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';

const WILDCARD = /[*?]/;

/** The paths that `*` and `?` stand for, as no shell on Windows expands them. Any other path stands for itself. */
export function expandWildcards(path: string): string[] {
  if (!WILDCARD.test(path) || existsSync(path)) return [path];
  let cwd = path;
  while (WILDCARD.test(cwd)) cwd = dirname(cwd);
  const pattern = relative(cwd, path)
    .replaceAll(sep, '/')
    .replace(/[^*?/]+/g, escapePath);
  const options = { cwd, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: process.platform !== 'win32' };
  const found = globSync(pattern, options).sort();
  return found.length ? found.map((name) => join(cwd, name)) : [path];
}
