import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { Composer } from './composer';
import { PREPOSITIONS } from './rules';

export interface Oblique {
  /** The likeliest first. */
  readonly paths: readonly string[];
  readonly isCertain?: boolean | undefined;
}

/** The roles or paths by which a noun with a preposition, or a bare noun of time, may hang from its head. */
export function obliqueOf({ tree, chunks }: Pick<Composer, 'tree' | 'chunks'>, word: Word): Oblique {
  const kind = chunks.get(word)?.kind;
  const entity = kind === 'duration' ? kind : (word.entity ?? '');
  const preposition = tree.preposition(word) ?? tree.children(word, 'mark').map(lowerForm).join(' ');
  if (kind === 'frequency' || kind === 'age') return { paths: [`:${kind}`] };
  const { paths, isCertain } = PREPOSITIONS.find(
    ({ words, entities }) => words.includes(preposition) && (entities?.includes(entity) ?? true),
  ) ?? { paths: [':mod', ':topic', ':manner'] };
  return { paths: paths.map((path) => path.replace('*', preposition.replaceAll(' ', '-'))), isCertain };
}
