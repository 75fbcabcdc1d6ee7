// From Wikinews's words to drafted links. Usage: npx tsx models/training/time/evaluate.ts DATA dev|test
import { DOCUMENT_TIME } from '../../../server/src/graph/relations';
import type { Triple } from '../../../server/src/graph/triples';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { isEvent } from '../../../server/src/predict/discourse/mentions';
import { asSplit } from '../data/splits';
import { readWikinews } from '../data/wikinews';
import { Counts } from '../document/counts';
import { draftText } from '../document/drafts';
import { DATE, nodesOf } from './wikinews';

const ROLES = [':before', ':after', ':overlap', ':contained'];

async function main(data: string, split: string): Promise<void> {
  const inference = new OnnxInference({ folder: 'models' });
  const rows = new Map<string, Counts>();
  for (const article of readWikinews(data, asSplit(split))) {
    const { sentences, triples, places } = await draftText(`wikinews-${article.name}`, article.sentences, inference);
    const nodes = nodesOf(article);
    const events = nodes.filter(({ isTime }) => !isTime);
    const wanted = new Set(
      events.flatMap(({ id, links }) => links.map(({ anchor, role }) => `${anchor} ${role} ${id}`)),
    );
    const idOf = (name: string): string => {
      const { sentence = -1, words = [] } = places.get(name) ?? {};
      if (name === DOCUMENT_TIME || !sentence) return DATE;
      return (
        nodes.find(
          (node) => node.sentence === sentence && words.some((word) => word >= node.first && word <= node.last),
        )?.id ?? name
      );
    };
    const drafted = sentences.flatMap((sentence) => sentence.nodes.filter(isEvent).map(({ variable }) => variable));
    const systems: Record<string, readonly Triple[]> = {
      'Every event before the document': drafted.map((variable) => [DOCUMENT_TIME, ':before', variable]),
      Drafted: triples.filter(([, role, target]) => ROLES.includes(role) && drafted.includes(target)),
    };
    for (const [system, own] of Object.entries(systems)) {
      const ofMarked = own.filter(([, , target]) => events.some(({ id }) => id === idOf(target)));
      for (const [scope, links] of Object.entries({ 'all events': own, "the corpus's events": ofMarked })) {
        const row = `${system}, ${scope}`;
        if (!rows.has(row)) rows.set(row, new Counts());
        rows
          .get(row)!
          .addSets(new Set(links.map(([source, role, target]) => `${idOf(source)} ${role} ${idOf(target)}`)), wanted);
      }
    }
  }
  for (const [row, counts] of rows) console.log(`${row}: ${counts.toString()}`);
}

void main(process.argv[2]!, process.argv[3]!);
