// Writes the examples of the semantic network, and its table of rolesets. Usage: examples.ts DATA WORK
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { ParserLabels } from '../../../server/src/language/dependencies';
import { pathCues } from '../../../server/src/language/paths';
import { END_PIECE, START_PIECE } from '../../../server/src/language/pieces';
import { candidateCues, candidatesOf } from '../../../server/src/language/rolesets';
import { pieceShapes } from '../../../server/src/language/shapes';
import { readRolesets, type Roleset } from '../data/frames';
import type { Annotation, LabelledPredicate } from './annotation';
import { ParseStore } from './parses';
import { rolesetTable } from './roleset-table';
import { annotateCorpora, annotateDictionary } from './sources';

const [data = '', work = ''] = process.argv.slice(2);
const inference = new OnnxInference({ folder: 'models' });
const store = new ParseStore(work, inference);
const { relation: relations } = (await inference.metadata('parser')) as ParserLabels;

const rolesets = readRolesets(data);
const dictionary = rolesetTable(rolesets);
const train = await annotateCorpora(data, 'train', store, dictionary);
const dev = await annotateCorpora(data, 'dev', store, dictionary);
const frames = await annotateDictionary(data, rolesets, store);
const table = rolesetTable(rolesets, train);

async function exampleOf(annotation: Annotation, isCounted: boolean): Promise<string> {
  const { source, row, words, labels, chains, predicates = [] } = annotation;
  const forms = words.map(({ form }) => form);
  const pieces = await inference.pieces(forms);
  return JSON.stringify({
    source,
    row,
    pieces: [START_PIECE, ...pieces.flat(), END_PIECE],
    shapes: pieceShapes(forms, pieces),
    lengths: pieces.map((word) => word.length),
    labels: Object.fromEntries(Object.entries(labels).map(([task, labelled]) => [task, [...labelled]])),
    chains: words.map(({ index }) => chains?.get(index) ?? 0),
    predicates: predicates.flatMap((predicate) => predicateExample(annotation, predicate, isCounted)),
  });
}

function predicateExample({ words }: Annotation, predicate: LabelledPredicate, isCounted: boolean): object[] {
  const { word, roles, isComplete } = predicate;
  const candidates = candidatesOf(table, words, word);
  const sense = candidates.findIndex(({ roleset }) => table.rolesets[roleset]![0] === predicate.roleset);
  if (sense < 0) return [];
  const cues = candidates.map((each, at) => candidateCues(table, words, word, each, Number(isCounted && at === sense)));
  return [
    {
      word: word.index,
      candidates: candidates.map(({ roleset }) => roleset),
      cues: cues.map((row) => row.map((value) => Number(value.toFixed(2)))),
      sense,
      paths: pathCues(words, relations)(word),
      roles: [...roles],
      isComplete,
    },
  ];
}

/** What the frame file says of a roleset and its roles, so that rare ones can learn from their like. */
async function descriptionOf({ definition, classes, roles }: Roleset): Promise<object> {
  const piecesOf = async (text: string): Promise<number[]> => (await inference.pieces(text.match(/\w+/g) ?? [])).flat();
  const signature = roles.map((role) => `${role.number}${role.function}`).join(' ');
  return {
    pieces: await piecesOf(definition),
    traits: [signature, ...new Set(classes.flatMap((name) => [name, name.replace(/^VerbNet:\D+(\d+).*/, 'group:$1')]))],
    roles: await Promise.all(
      roles.map(async ({ number, description, function: tag, themes }) => ({
        number,
        pieces: await piecesOf(description),
        traits: [`function:${tag}`, `${number}:${tag}`, `${number} of ${signature}`, ...themes],
      })),
    ),
  };
}

async function write(name: string, lines: Promise<string>[]): Promise<void> {
  writeFileSync(join(work, name), `${(await Promise.all(lines)).join('\n')}\n`);
}

await write('train.jsonl', [
  ...train.map((each) => exampleOf(each, true)),
  ...frames.map((each) => exampleOf(each, false)),
]);
await write(
  'dev.jsonl',
  dev.map((each) => exampleOf(each, false)),
);
await write(
  'frames.jsonl',
  rolesets.map(async (roleset) => JSON.stringify(await descriptionOf(roleset))),
);
writeFileSync(join(work, 'rolesets.json'), `${JSON.stringify(table)}\n`);
