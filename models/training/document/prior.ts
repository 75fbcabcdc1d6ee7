// Fits the weights from which the graph-only models start. Usage: npx tsx models/training/document/prior.ts DATA OUT
import { writeFileSync } from 'node:fs';
import { Document } from '../../../server/src/document/document';
import { learn } from '../../../server/src/predict/discourse/habits';
import type { Weights } from '../../../server/src/predict/discourse/log-linear';
import { readUmr } from '../data/graphs';

/** What the guidelines say, where the English files have too few cases to show it. */
const COREFERENCE = {
  'name same': 3,
  'name part': 2,
  'participant party 1st speaker': 4,
  'participant party 2nd hearer': 4,
  'participant party 2nd speaker': -3,
  'participant persons 1st 1st both true': 3,
  'participant persons 2nd 2nd both true': 2,
  'participant persons 1st 1st false false': 2,
  'participant number clash': -2,
  'third number clash': -2,
};
const TIME = { stated: 3 };
const LEAST_WEIGHT = 0.02;

async function main(data: string, out: string): Promise<void> {
  const texts = readUmr(data, 'train').filter(({ sentences }) => sentences.some(({ relations }) => relations.length));
  const documents = texts.map(
    ({ sentences }) => new Document(sentences.map(({ source }) => source).join(''), 'umr').blocks,
  );
  const start = { coreference: new Map(Object.entries(COREFERENCE)), time: new Map(Object.entries(TIME)) };
  const { coreference, time } = await learn({ ...start, modality: new Map(), writesRoot: true }, documents);
  const table = (weights: Weights): Record<string, number> =>
    Object.fromEntries(
      [...weights].flatMap(([name, weight]) =>
        Math.abs(weight) < LEAST_WEIGHT ? [] : [[name, Number(weight.toFixed(2))]],
      ),
    );
  writeFileSync(out, `${JSON.stringify({ coreference: table(coreference), time: table(time) })}\n`);
}

void main(process.argv[2]!, process.argv[3]!);
