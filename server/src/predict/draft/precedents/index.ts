import { englishTranslation, glossedWords, unglossed } from '../../../graph/interlinear';
import type { Inference } from '../../../language/inference';
import type { Precedents } from '../../../project/precedents';
import type { Drafter } from '../drafter';
import { Composer } from './composer';
import { closestUses, evidenceOf } from './evidence';
import { LONGEST_SENTENCE, Model } from './model';

const models = new WeakMap<Precedents, { version: number; model: Promise<Model> }>();

/** Drafts from a sentence's glosses and translation, and from how the project has annotated others. */
export function precedentDrafter(precedents: Precedents, inference: Inference): Drafter {
  return async ({ sentence, words: forms }) => {
    if (forms.length > LONGEST_SENTENCE) return undefined;
    const isWhole = forms.join(' ') === sentence.words.join(' ');
    const words = isWhole ? glossedWords(sentence) : forms.map(unglossed);
    const evidence = await evidenceOf(
      { words, translation: isWhole ? englishTranslation(sentence) : undefined },
      precedents,
      inference,
    );
    const isFamiliar = evidence.words.some((word) => word.wordClass !== 'punctuation' && closestUses(word).length > 0);
    if (!evidence.isGlossed && !isFamiliar) return undefined;
    return new Composer(evidence, await modelOf(precedents, inference)).compose();
  };
}

/** It is learnt anew once the precedents have changed. */
function modelOf(precedents: Precedents, inference: Inference): Promise<Model> {
  if (models.get(precedents)?.version !== precedents.version) {
    const model = Model.learn(precedents, inference);
    models.set(precedents, { version: precedents.version, model });
    model.catch(() => models.delete(precedents));
  }
  return models.get(precedents)!.model;
}
