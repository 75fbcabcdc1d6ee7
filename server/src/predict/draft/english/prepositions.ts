import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { Composer } from './composer';
import { PREPOSITIONS } from './rules';

/** The roles or paths by which a noun with a preposition, or a bare noun of time, may hang from its head. */
export function obliqueOf({ tree, chunks }: Pick<Composer, 'tree' | 'chunks'>, word: Word): string[] {
  const kind = chunks.get(word)?.kind;
  const entity = kind === 'duration' ? kind : (word.entity ?? '');
  const preposition = tree.preposition(word) ?? tree.children(word, 'mark').map(lowerForm).join(' ');
  if (kind === 'frequency' || kind === 'age') return [`:${kind}`];
  const entry = PREPOSITIONS.find(
    ({ words, entities }) => words.includes(preposition) && (entities?.includes(entity) ?? true),
  );
  const paths = entry?.paths ?? [':mod', ':topic', ':manner'];
  return paths.map((path) => path.replace('*', preposition.replaceAll(' ', '-')));
}
