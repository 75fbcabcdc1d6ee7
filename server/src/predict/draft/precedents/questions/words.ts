// What a word stands for, if it is no part of a name.
import { closestUses, isNegator, type Evidence, type WordEvidence } from '../evidence';
import { NONE } from '../items';
import { type Question } from '../learners';
import { charactersOf, knownKind, traitsOf } from './traits';

const KINDS: Partial<Record<WordEvidence['wordClass'], string>> = {
  verb: 'event',
  number: 'number',
  pronoun: NONE,
  grammar: NONE,
  punctuation: NONE,
};

/** @param previous The kind of the word before. */
export function kindQuestion({ words }: Evidence, word: WordEvidence, previous: string): Question {
  const near = (step: number): WordEvidence | undefined => words[word.position + step];
  const known = knownKind(word);
  const byRule = KINDS[word.wordClass] ?? (isNegator(word) ? NONE : 'entity');
  const isNew = !known || known === 'name';
  return {
    guess: byRule,
    usual: isNew ? undefined : known,
    features: [
      ...traitsOf(word),
      ...['', `known ${known} ${Math.min(closestUses(word).length, 3)}`, `rule ${byRule} ${isNew}`],
      `after ${previous} ${known}`,
      ...[-1, 1].flatMap((step) => [
        `${step} ${near(step)?.form}`,
        `${step} class ${near(step)?.wordClass} ${word.wordClass}`,
        `${step} known ${knownKind(near(step))} ${isNew}`,
      ]),
      `length ${Math.min([...word.form].length, 5)} ${isNew}`,
      ...charactersOf(word),
    ],
  };
}
