import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Inference } from '../../../server/src/language/inference';
import { parseWords, TextRefused } from '../../../server/src/language/parser';
import { Tree } from '../../../server/src/language/tree';
import type { Word } from '../../../server/src/language/word';

/** Parses each sentence once, and keeps the trees in a file for later runs. A refused sentence has an empty tree. */
export function cachedParser(inference: Inference, path: string): (forms: readonly string[]) => Promise<Tree> {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  const known = new Map(lines.map((line) => JSON.parse(line) as [string, readonly Word[]]));
  return async (forms) => {
    const key = forms.join(' ');
    if (!known.has(key)) {
      const { words } = await parseWords(inference, forms).catch((error: unknown) => {
        if (error instanceof TextRefused) return { words: [] };
        throw error;
      });
      known.set(key, words);
      appendFileSync(path, `${JSON.stringify([key, words])}\n`);
    }
    return new Tree(known.get(key) ?? []);
  };
}
