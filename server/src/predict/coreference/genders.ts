import { WORDS } from '../../language/english/words';
import type { Inference } from '../../language/inference';
import { namesByItem } from '../../text/tables';

/** By word, in lower case: `Masc`, `Fem`, or a leaning to one of them such as `rather Fem`. */
export type Genders = ReadonlyMap<string, string>;

const tables = new WeakMap<object, Genders>();

/** The lexicon's nouns, and the first names and other words whose embeddings lean one way. */
export async function loadGenders(inference: Inference): Promise<Genders> {
  const lists = (await inference.metadata('genders')) as Record<string, string[]>;
  const listed = (): Genders => namesByItem({ Masc: WORDS.genders.he!, Fem: WORDS.genders.she! });
  if (!tables.has(lists)) tables.set(lists, new Map([...namesByItem(lists), ...listed()]));
  return tables.get(lists)!;
}
