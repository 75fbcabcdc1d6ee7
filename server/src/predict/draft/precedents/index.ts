import { englishTranslation, glossedWords, unglossed } from '../../../graph/interlinear';
import type { Inference } from '../../../language/inference';
import type { Precedents } from '../../../project/precedents';
import { SHORTEST_STEM } from '../../../project/spelling';
import type { Drafter } from '../drafter';
import { Composer } from './composer';
import { closestUses, evidenceOf, type WordEvidence } from './evidence';
import { learn, LONGEST_SENTENCE } from './learn';
import type { Model } from './model';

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
    if (!evidence.isGlossed && !evidence.words.some(isFamiliar)) return undefined;
    return new Composer(evidence, await modelOf(precedents, inference)).compose();
  };
}

/** A short stem that was only guessed may be found in a word of any language. */
function isFamiliar(word: WordEvidence): boolean {
  const uses = word.isGuessed && word.stem.length < SHORTEST_STEM ? word.uses.form : closestUses(word);
  return word.wordClass !== 'punctuation' && uses.length > 0;
}

/** It is learnt anew once the precedents have changed. */
function modelOf(precedents: Precedents, inference: Inference): Promise<Model> {
  if (models.get(precedents)?.version !== precedents.version) {
    const model = learn(precedents, inference);
    models.set(precedents, { version: precedents.version, model });
    model.catch(() => models.delete(precedents));
  }
  return models.get(precedents)!.model;
}
