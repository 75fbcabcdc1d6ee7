import type { GlossedWord } from '../../../graph/interlinear';
import type { Inference } from '../../../language/inference';
import { pause } from '../../../project/pause';
import type { Precedent } from '../../../project/precedent';
import type { Precedents } from '../../../project/precedents';
import { anchorsOf } from './anchors';
import { ConceptCandidates } from './concepts';
import { evidenceOf } from './evidence';
import { Lesson } from './lesson';
import { Model } from './model';
import { Segmenter } from './segmenter';

/** The look-ups of words cover the whole project. Its habits are learnt from a sample, so that the cost has a bound. */
const MOST_SENTENCES = 400;
const MOST_WORDS = 12_000;
/** The morphemes of each part of the sample are guessed from the other parts. */
const PARTS = 5;
/** Choosing heads takes quadratic time. */
export const LONGEST_SENTENCE = 150;

/** @param isByWord For sentences without morphemes. The precedents' own are hidden, and guessed from other precedents. */
export async function learn(precedents: Precedents, inference: Inference, isByWord = false): Promise<Model> {
  const examples = [];
  const sample = sampleOf(precedents);
  const size = Math.ceil(sample.length / PARTS);
  for (let start = 0; start < sample.length; start += size) {
    const others = isByWord && new Segmenter(sample.toSpliced(start, size).flatMap(({ words }) => words));
    const guessed = others ? (word: GlossedWord) => others.analyse({ ...word, morphemes: [] }) : undefined;
    for (const precedent of sample.slice(start, start + size)) {
      const evidence = await evidenceOf(precedent, precedents, inference, guessed);
      examples.push({ precedent, evidence, anchors: anchorsOf(precedent) });
      await pause();
    }
  }
  const spellings = examples.flatMap(({ precedent: { denied }, evidence: { words }, anchors }) =>
    anchors.flatMap(({ position, kind, node }) =>
      node
        ? [{ word: words[position]!, kind, concept: node.concept, isDenied: Boolean(denied?.includes(position)) }]
        : [],
    ),
  );
  const model = new Model(new ConceptCandidates(spellings), precedents);
  for (let example = examples.shift(); example; example = examples.shift()) {
    new Lesson(model, example.precedent, example.evidence, example.anchors).teach();
    await pause();
  }
  await model.fit();
  return model;
}

/** The latest sentences, which show the project's present habits, and others from all over it. */
function sampleOf({ all }: Precedents): Precedent[] {
  const usable = [...all].filter(({ words }) => words.length > 0 && words.length <= LONGEST_SENTENCE).reverse();
  const meanLength = usable.reduce((sum, { words }) => sum + words.length, 0) / usable.length;
  const size = Math.min(MOST_SENTENCES, Math.ceil(MOST_WORDS / meanLength));
  if (!(usable.length > size)) return usable;
  const latest = Math.floor(size / 4);
  const step = (usable.length - latest) / (size - latest);
  return Array.from({ length: size }, (_, at) => usable[at < latest ? at : latest + Math.floor((at - latest) * step)]!);
}
