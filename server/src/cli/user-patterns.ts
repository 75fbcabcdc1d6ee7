import { dirname, resolve } from 'node:path';
import { UserError } from '../host/errors';
import { nearestFile, readTextFile } from '../host/files';
import {
  readUserPatterns,
  USER_PATTERNS_FILE,
  type UserPatterns,
} from '../predict/clause-links/patterns/user-patterns';
import { LineIndex } from '../text/lines';

export async function patternsIn(file: string): Promise<Omit<UserPatterns, 'problems'>> {
  const { path, text } = await readTextFile(file);
  const { problems, ...patterns } = readUserPatterns(text);
  const lines = new LineIndex(text);
  const messages = problems.map(({ start, message }) => `${path}:${lines.positionAt(start).line + 1}: ${message}`);
  if (messages.length) throw new UserError(messages.join('\n'));
  return patterns;
}

/** Those of the pattern file in the document's folder or above it, as in the editor. */
export async function nearestPatterns(path: string): ReturnType<typeof patternsIn> {
  const file = nearestFile(dirname(resolve(path)), USER_PATTERNS_FILE);
  return file ? patternsIn(file) : { constructions: [] };
}
