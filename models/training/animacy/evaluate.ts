// Scores the shipped animacy model on GUM's test documents: npx tsx models/training/animacy/evaluate.ts DATA
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../../server/src/host/installation';
import type { EntityClass } from '../../../server/src/predict/split-roles/animacy/animacy-schema';
import {
  classFromWordnet,
  CONCEPTS,
  isAnimate,
  PRONOUNS,
} from '../../../server/src/predict/split-roles/animacy/lexicon';
import { classProbabilities, likeliestClass } from '../../../server/src/predict/split-roles/animacy/model';
import { NO_VECTOR } from '../../../server/src/predict/split-roles/vectors';
import { gumMentions, type Mention } from './mentions';

const [data] = process.argv.slice(2);
if (!data) throw new Error('Give the data folder.');

const inference = new OnnxInference({ folder: MODELS_FOLDER });
const mentions: Mention[] = [];
for await (const mention of gumMentions(inference, data, 'test')) mentions.push(mention);

const systems: Record<string, (mention: Mention) => Promise<EntityClass> | EntityClass> = {
  'model, in context': async ({ lemma, context }) =>
    likeliestClass(await classProbabilities(inference, lemma, context)),
  'model, lemma alone': async ({ lemma }) => likeliestClass(await classProbabilities(inference, lemma, NO_VECTOR)),
  'word lists and WordNet': ({ lemma }) =>
    PRONOUNS.get(lemma) ?? CONCEPTS.get(lemma) ?? classFromWordnet(lemma) ?? 'abstract',
};
const subsets: Record<string, (mention: Mention) => boolean> = {
  all: () => true,
  'common nouns': ({ upos }) => upos === 'NOUN',
  names: ({ upos }) => upos === 'PROPN',
  'it, they': ({ lemma }) => lemma === 'it' || lemma === 'they',
};

const rows = [];
for (const [system, classify] of Object.entries(systems)) {
  for (const [subset, includes] of Object.entries(subsets)) {
    const chosen = mentions.filter(includes);
    let sameClass = 0;
    let sameAnimacy = 0;
    for (const mention of chosen) {
      const answer = await classify(mention);
      sameClass += Number(answer === mention.class);
      sameAnimacy += Number(isAnimate(answer) === isAnimate(mention.class));
    }
    const share = (count: number): string => (count / chosen.length).toFixed(3);
    rows.push({ system, subset, mentions: chosen.length, class: share(sameClass), animacy: share(sameAnimacy) });
  }
}
console.table(rows);
