import { analyse } from '../../../server/src/language/analysis';
import type { Inference } from '../../../server/src/language/inference';
import { alignGraph } from '../../../server/src/predict/alignment/aligner';
import { mentionOf, type Mention } from '../../../server/src/predict/aspect/mention';
import { mayBeEvent } from '../../../server/src/predict/aspect/steps';
import { wordsOf } from '../../../server/src/predict/words';
import { readUmr } from '../data/graphs';
import { readGuidelineExamples } from '../data/guidelines';
import type { Split } from '../data/splits';
import { aspectOf } from './labels';

export interface AnnotatedMention {
  readonly mention: Mention;
  readonly aspect: string | undefined;
  readonly isManual: boolean;
  /** In a partly converted sentence, a node without an aspect may still be an event. */
  readonly isComplete: boolean;
}

/** The nodes that may be events, in the sentences that have aspects. The product's aligner finds their words. */
export async function annotatedMentions(data: string, split: Split, inference: Inference): Promise<AnnotatedMention[]> {
  const guidelines = split === 'train' ? readGuidelineExamples(data) : [];
  const mentions: AnnotatedMention[] = [];
  for (const { name, isManual, sentences } of [
    ...readUmr(data, split),
    { name: '', isManual: true, sentences: guidelines },
  ]) {
    for (const sentence of sentences.filter(({ nodes }) => isManual || nodes.some(aspectOf))) {
      const isComplete = isManual || name === 'prince-1' || !sentence.field('type');
      const words = wordsOf(sentence);
      const { tree, heads } = await analyse(words, inference);
      const alignment = alignGraph(sentence, words);
      for (const node of sentence.nodes.filter(({ concept }) => mayBeEvent(concept))) {
        const [position = -1] = alignment.get(node.variable) ?? [];
        mentions.push({
          mention: mentionOf(node, tree, heads[position]),
          aspect: aspectOf(node),
          isManual,
          isComplete,
        });
      }
    }
  }
  return mentions;
}
