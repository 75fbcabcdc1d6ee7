import { englishTranslation, glossedWords, unglossed } from '../../../graph/interlinear';
import type { Inference } from '../../../language/inference';
import { perVersion, type Precedents } from '../../../project/precedents';
import { SHORTEST_STEM } from '../../../project/spelling';
import type { Drafter } from '../drafter';
import { Composer } from './composer';
import { closestUses, evidenceOf, type WordEvidence } from './evidence';
import { learn, LONGEST_SENTENCE } from './learn';
import type { Model } from './model';

/** Learnt anew once the precedents have changed, by whether they are for sentences without morphemes. */
const modelsOf = perVersion(() => new Map<boolean, Promise<Model>>());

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
    const isByWord = words.every(({ morphemes }) => !morphemes.length);
    return new Composer(evidence, await modelOf(precedents, inference, isByWord)).compose();
  };
}

/** A short stem that was only guessed may be found in a word of any language. */
function isFamiliar(word: WordEvidence): boolean {
  const uses = word.isGuessed && word.stem.length < SHORTEST_STEM ? word.uses.form : closestUses(word);
  return word.wordClass !== 'punctuation' && uses.length > 0;
}

function modelOf(precedents: Precedents, inference: Inference, isByWord: boolean): Promise<Model> {
  const models = modelsOf(precedents);
  if (!models.has(isByWord)) {
    const model = learn(precedents, inference, isByWord);
    models.set(isByWord, model);
    model.catch(() => models.delete(isByWord));
  }
  return models.get(isByWord)!;
}
