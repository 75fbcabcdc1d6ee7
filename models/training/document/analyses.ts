import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { analyse, type Analysis } from '../../../server/src/language/analysis';
import type { Inference } from '../../../server/src/language/inference';
import { TextRefused } from '../../../server/src/language/parser';
import { Tree } from '../../../server/src/language/tree';
import type { Word } from '../../../server/src/language/word';

const CACHE = '.cache/analyses';

/** The analysis of each sentence of a text, kept on disk under the text's name. A sentence that is too long has none. */
export async function analysesOf(
  name: string,
  sentences: readonly (readonly string[])[],
  inference: Inference,
): Promise<(Analysis | undefined)[]> {
  const path = join(CACHE, name);
  if (!existsSync(path)) {
    const analyses: (Analysis | undefined)[] = [];
    for (const words of sentences) {
      analyses.push(
        await analyse(words, inference).catch((error: unknown) => {
          if (error instanceof TextRefused) return undefined;
          throw error;
        }),
      );
    }
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(path, serialize(analyses));
  }
  const stored = deserialize(readFileSync(path)) as (Analysis | undefined)[];
  return stored.map((analysis) => analysis && { ...analysis, tree: new Tree(analysis.words) });
}

/** The highest word from `first` to `last`, which count the sentence's own words. */
export function headOfSpan({ tree, heads }: Analysis, first: number, last: number): Word | undefined {
  const depthOf = (word: Word | undefined): number => (word ? 1 + depthOf(tree.head(word)) : 0);
  const words = heads.slice(first, last + 1).filter((word) => word !== undefined);
  return words.sort((a, b) => depthOf(a) - depthOf(b))[0];
}
