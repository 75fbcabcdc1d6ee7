import type { Word } from '../../../server/src/language/word';
import type { StoredParse } from './parses';

/** What one corpus says of one sentence. */
export interface Annotation extends StoredParse {
  /** The trainer draws from each source at a rate of its own. */
  readonly source: string;
  /** By task, the label of each word that has one. */
  readonly labels: Readonly<Record<string, Labels>>;
  readonly predicates?: readonly LabelledPredicate[];
  /** For the heads of mentions, the number of their entity. */
  readonly chains?: ReadonlyMap<number, number>;
}

export type Labels = ReadonlyMap<number, string>;

export interface LabelledPredicate {
  readonly word: Word;
  readonly roleset: string;
  readonly roles: Labels;
  /** Whether the words without a role are known to be no arguments. */
  readonly isComplete: boolean;
}

export function labelEach(words: readonly Word[], label: (word: Word) => string | undefined | false): Labels {
  return new Map(
    words.flatMap((word) => {
      const value = label(word);
      return value ? [[word.index, value]] : [];
    }),
  );
}
