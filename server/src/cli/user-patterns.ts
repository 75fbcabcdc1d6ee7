import { dirname, resolve } from 'node:path';
import { UserError } from '../host/errors';
import { nearestFile, readTextFile } from '../host/files';
import type { Construction } from '../predict/clause-links/patterns/dictionary';
import { readUserPatterns, USER_PATTERNS_FILE } from '../predict/clause-links/patterns/user-patterns';
import { LineIndex } from '../text/lines';

export async function constructionsIn(file: string): Promise<readonly Construction[]> {
  const { path, text } = await readTextFile(file);
  const { constructions, problems } = readUserPatterns(text);
  const lines = new LineIndex(text);
  const messages = problems.map(({ start, message }) => `${path}:${lines.positionAt(start).line + 1}: ${message}`);
  if (messages.length) throw new UserError(messages.join('\n'));
  return constructions;
}

/** Those of the pattern file in the document's folder or above it, as in the editor. */
export async function nearestConstructions(path: string): Promise<readonly Construction[]> {
  const file = nearestFile(dirname(resolve(path)), USER_PATTERNS_FILE);
  return file ? constructionsIn(file) : [];
}
