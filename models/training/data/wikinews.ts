import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescapeToken } from './penn';
import { documentsOf, type Split } from './splits';

export interface Article {
  readonly name: string;
  /** The first is the article's date. */
  readonly sentences: readonly (readonly string[])[];
  /** The temporal graph as the release writes it: child, its kind, parent and relation. */
  readonly edges: readonly (readonly string[])[];
}

export function readWikinews(data: string, split: Split): Article[] {
  const folder = join(data, 'temporal_dependency_graphs_crowdsourcing', 'tdg_data');
  const articles = ['train.txt', 'dev.txt']
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').split('filename:').slice(1))
    .map((article): Article => {
      const [[heading = '', ...sentences] = [], edges = []] = article
        .split('EDGE_LIST')
        .map((part) => part.trim().split('\n'));
      return {
        name: /id="(\d+)"/.exec(heading)![1]!,
        sentences: sentences.map((line) => line.split(' ').map(unescapeToken)),
        edges: edges.map((line) => line.split('\t')),
      };
    });
  return documentsOf('wikinews', split).map((name) => articles.find((article) => article.name === name)!);
}
