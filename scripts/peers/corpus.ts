import { globSync } from 'tinyglobby';
import { documentOf } from '../../server/src/document/document';
import type { Sentence } from '../../server/src/graph/sentence';
import { readTextFile } from '../../server/src/host/files';
import { textOf } from '../../server/src/text/span';

export const ANNOTATIONS = ['umr-data/*/umr_data/*.umr', 'AMR-World/**', 'AMRtoUMR/raw_data/**'];

export interface CorpusGraph {
  readonly place: string;
  readonly sentence: Sentence;
  readonly text: string;
}

export async function graphsIn(folder: string, patterns: string[]): Promise<CorpusGraph[]> {
  const graphs: CorpusGraph[] = [];
  for (const path of globSync(patterns, { cwd: folder }).sort()) {
    const document = documentOf(await readTextFile(`${folder}/${path}`));
    for (const block of document.blocks) {
      const { sentence } = block;
      if (!sentence.top) continue;
      const place = `${path}:${document.positionOf(block, sentence.top.tree.start).line + 1}`;
      graphs.push({ place, sentence, text: textOf(block.text, sentence.syntax.sections.graph!.body) });
    }
  }
  return graphs;
}
