// Document graphs over annotated sentence graphs. With OUT, both sides are written there for `umr score`.
// Usage: npx tsx models/training/document/evaluate.ts DATA dev|test [OUT]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coreferents } from '../../../server/src/document/chains';
import { Document } from '../../../server/src/document/document';
import { triplesIn } from '../../../server/src/graph/relations';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { draftDocumentGraphs } from '../../../server/src/pipelines/document-graph';
import manifest from '../data/splits.json';
import { Counts } from './counts';
import { withoutRelations } from './drafts';

/** A file's number, and for a language with one file, which half of it. */
type Part = readonly [file: string, half?: 0 | 1];

/** Each part is drafted by a project of all the language's other annotation. English learns from nothing. */
const PARTS = manifest.umrParts.documentGraphs as unknown as Record<
  string,
  { language: string; dev: Part[]; test: Part[] }
>;
const LAYERS = ['modal', 'temporal', 'coreferent pairs'] as const;

/** Only sentences that the annotators gave a modal relation count, as they left others unfinished. */
function itemsOf(document: Document, counted: readonly number[]): Set<string>[] {
  const sentences = counted.map((at) => document.blocks[at]!.sentence);
  const variables = new Set(sentences.flatMap(({ variables }) => [...variables.keys()]));
  const triples = (group: string): Set<string> =>
    new Set(sentences.flatMap((sentence) => triplesIn(sentence, group).map((triple) => triple.join(' '))));
  const pairs = [...variables].flatMap((variable) =>
    coreferents(document, variable).flatMap((other) =>
      variables.has(other) && other < variable ? `${other} ${variable}` : [],
    ),
  );
  return [triples(':modal'), triples(':temporal'), new Set(pairs)];
}

async function main(data: string, split: 'dev' | 'test', out: string | undefined): Promise<void> {
  const inference = new OnnxInference({ folder: 'models' });
  const together = LAYERS.map(() => new Counts());
  for (const [name, { language, [split]: parts }] of Object.entries(PARTS)) {
    const folder = join(data, 'umr-data', name, 'umr_data');
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    const counts = LAYERS.map(() => new Counts());
    const fileOf = (number: string): string => `${name}_umr-${number}.umr`;
    const others = readdirSync(folder).filter(
      (file) => name !== 'english' && !parts.some(([number]) => file === fileOf(number)),
    );
    for (const [number, half] of parts) {
      const texts = new Document(read(fileOf(number)), 'umr').blocks.map(({ text }) => text);
      const halves = [texts.slice(0, texts.length >> 1).join(''), texts.slice(texts.length >> 1).join('')];
      const gold = new Document(half === undefined ? texts.join('') : halves[half]!, 'umr');
      const files = [...others.map(read), ...(half === undefined ? [] : [halves[1 - half]!])];
      const empty = withoutRelations(gold);
      const edits = await draftDocumentGraphs(empty, { inference, language, project: { documentsIn: () => files } });
      const drafted = new Document(empty.textWith(edits), 'umr');
      const counted = gold.blocks.flatMap(({ sentence }, at) =>
        triplesIn(sentence, ':modal').some(([, role]) => role !== ':modal') ? at : [],
      );
      const [written, wanted] = [itemsOf(drafted, counted), itemsOf(gold, counted)];
      counts.forEach((layer, at) => layer.addSets(written[at]!, wanted[at]!));
      if (name !== 'english') together.forEach((layer, at) => layer.addSets(written[at]!, wanted[at]!));
      for (const [side, { text }] of out ? Object.entries({ gold, drafted }) : []) {
        mkdirSync(join(out!, side, name), { recursive: true });
        writeFileSync(join(out!, side, name, fileOf(number)), text);
      }
    }
    if (parts.length) LAYERS.forEach((layer, at) => console.log(`${name}, ${layer}: ${counts[at]!.toString()}`));
  }
  LAYERS.forEach((layer, at) => console.log(`all but English, ${layer}: ${together[at]!.toString()}`));
}

void main(process.argv[2]!, process.argv[3] === 'test' ? 'test' : 'dev', process.argv[4]);
