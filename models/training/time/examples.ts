// Usage: npx tsx models/training/time/examples.ts DATA FOLDER
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { hasRelation } from '../../../server/src/language/tree';
import type { Word } from '../../../server/src/language/word';
import { AnchorFinder, NETWORK_RELATIONS, type Moment } from '../../../server/src/predict/time/anchors';
import { readWikinews } from '../data/wikinews';
import { analysesOf, headOfSpan } from '../document/analyses';
import { ExampleWriter, type Example } from '../document/examples';
import { DATE, nodesOf, type GoldNode } from './wikinews';

const ANY_LABEL = 2 ** NETWORK_RELATIONS.length - 1;

async function main(data: string, folder: string): Promise<void> {
  const inference = new OnnxInference({ folder: 'models' });
  const writer = new ExampleWriter(folder);
  for (const split of ['train', 'dev'] as const) {
    for (const article of readWikinews(data, split)) {
      const [finder, nodes, golds] = [new AnchorFinder(), nodesOf(article), new Map<Moment, GoldNode | undefined>()];
      const examples: Example[] = [];
      for (const [at, analysis] of (
        await analysesOf(`wikinews-${article.name}`, article.sentences, inference)
      ).entries()) {
        if (!analysis || !at) continue;
        const { tree } = analysis;
        const marked = new Map<Word, GoldNode>();
        for (const node of nodes.filter(({ sentence }) => sentence === at)) {
          const word = headOfSpan(analysis, node.first, node.last);
          if (word) marked.set(hasRelation(word, 'cop', 'aux') ? tree.head(word)! : word, node);
        }
        // A graph has events that the corpus passes over, and the network must learn how little is known of them.
        const events = tree.words.filter((word) =>
          marked.has(word) ? !marked.get(word)!.isTime : tree.isPredicate(word),
        );
        const times = tree.words.filter((word) => marked.get(word)?.isTime);
        const { moments, placings } = finder.read(analysis, events, times);
        for (const moment of moments) golds.set(moment, marked.get(moment.word));
        for (const { time, event } of placings) {
          for (const { token, pairings } of [time, event]) {
            const right = pairings.map(({ other }, rank) => {
              const anchor = other !== token ? golds.get(other)?.id : rank ? DATE : undefined;
              const role = golds.get(token)?.links.find((link) => link.anchor === anchor)?.role;
              const label = NETWORK_RELATIONS.findIndex((each) => each === role);
              return label < 0 ? 0 : 2 ** label;
            });
            if (!right.some(Boolean)) right[0] = ANY_LABEL;
            examples.push({ token, pairings, right });
          }
        }
      }
      writer.write(`${split}-${article.name}`, examples);
    }
  }
  writer.close();
}

void main(process.argv[2]!, process.argv[3]!);
