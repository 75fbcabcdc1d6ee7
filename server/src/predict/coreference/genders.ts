import { WORDS } from '../../language/english/words';
import type { Inference } from '../../language/inference';
import { memoised } from '../../text/memo';
import { namesByItem } from '../../text/tables';

/** By word, in lower case: `Masc`, `Fem`, or a leaning to one of them such as `rather Fem`. */
export type Genders = ReadonlyMap<string, string>;

const gendersIn = memoised(
  (lists: Record<string, string[]>): Genders =>
    new Map([...namesByItem(lists), ...namesByItem({ Masc: WORDS.genders.he!, Fem: WORDS.genders.she! })]),
);

/** The lexicon's nouns, and the first names and other words whose embeddings lean one way. */
export async function loadGenders(inference: Inference): Promise<Genders> {
  return gendersIn((await inference.metadata('genders')) as Record<string, string[]>);
}
