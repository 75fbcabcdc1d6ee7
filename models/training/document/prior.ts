// Fits the weights from which the graph-only models start. Usage: npx tsx models/training/document/prior.ts DATA OUT
import { writeFileSync } from 'node:fs';
import { Block } from '../../../server/src/document/block';
import { ROOT_TRIPLE } from '../../../server/src/graph/modality';
import type { Triple } from '../../../server/src/graph/triples';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { Inference } from '../../../server/src/language/inference';
import { identityOf } from '../../../server/src/predict/coreference/by-graph';
import { learn, textsOf, type Habits } from '../../../server/src/predict/discourse/habits';
import type { Weights } from '../../../server/src/predict/discourse/log-linear';
import { mentionsOf, wordsOfMention, type Mention } from '../../../server/src/predict/discourse/mentions';
import { setStatus } from '../../../server/src/proposals/status';
import { Revision } from '../../../server/src/rewrite/change';
import { addRelations } from '../../../server/src/rewrite/relations';
import { entitiesAt } from '../coreference/gum';
import { readUmr } from '../data/graphs';
import { readGumDocuments, type TreebankDocument } from '../data/treebanks';
import { draftGraphs } from './drafts';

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
  'participant agrees true same false false': 2,
  'participant number clash': -2,
  'third number clash': -2,
};
const TIME = { stated: 3 };
const LEAST_WEIGHT = 0.02;

/** GUM's chains are put on drafts of so many documents of each of these genres, which tell of people. */
const GENRES = ['vlog', 'interview', 'bio', 'news'];
const PER_GENRE = 7;

/** A document's drafted sentence graphs, with the annotators' chains as their only relations. */
async function withChains({ name, sentences }: TreebankDocument, inference: Inference): Promise<Block[]> {
  const drafted = await draftGraphs(
    name,
    sentences.map(({ words }) => words.map(({ form }) => form)),
    inference,
  );
  const latest = new Map<string, Mention>();
  return textsOf(drafted.blocks)[0]!.map(({ sentence }, at) => {
    const mentions = mentionsOf(sentence, at).flatMap((mention) => {
      const [entity] = entitiesAt(sentences[at]!, wordsOfMention(sentence, sentence.variables.get(mention.variable)!));
      return entity ? [[entity, mention] as const] : [];
    });
    const links = mentions.flatMap(([entity, mention]): Triple[] =>
      latest.has(entity) ? [[latest.get(entity)!.variable, identityOf(mention), mention.variable]] : [],
    );
    for (const [entity, mention] of mentions) latest.set(entity, mention);
    const revision = new Revision(sentence).apply(setStatus(sentence, 'accepted'));
    // A sentence with no link in it teaches too, and needs some relation to count as finished.
    revision.apply(addRelations(revision.sentence, ':modal', [ROOT_TRIPLE]));
    return new Block(revision.apply(addRelations(revision.sentence, ':coref', links)).sentence.source, 'umr');
  });
}

async function main(data: string, out: string): Promise<void> {
  const inference = new OnnxInference({ folder: 'models' });
  let habits: Habits = {
    coreference: new Map(Object.entries(COREFERENCE)),
    time: new Map(Object.entries(TIME)),
    modality: new Map(),
    writesRoot: true,
  };
  const gum = readGumDocuments(data, 'train');
  for (let round = 0; round < PER_GENRE; round++) {
    const documents: Block[][] = [];
    for (const genre of GENRES)
      documents.push(await withChains(gum.filter(({ name }) => name.includes(`_${genre}_`))[round]!, inference));
    habits = await learn(habits, documents);
  }
  const texts = readUmr(data, 'train').filter(({ sentences }) => sentences.some(({ relations }) => relations.length));
  const { coreference, time } = await learn(
    habits,
    texts.map(({ sentences }) => sentences.map(({ source }) => new Block(source, 'umr'))),
  );
  const table = (weights: Weights): Record<string, number> =>
    Object.fromEntries(
      [...weights].flatMap(([name, weight]) =>
        Math.abs(weight) < LEAST_WEIGHT ? [] : [[name, Number(weight.toFixed(2))]],
      ),
    );
  writeFileSync(out, `${JSON.stringify({ coreference: table(coreference), time: table(time) })}\n`);
}

void main(process.argv[2]!, process.argv[3]!);
