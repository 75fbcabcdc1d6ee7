import type { Analysis } from '../../language/analysis';
import type { Inference } from '../../language/inference';
import { CONSTRUCTIONS, type Construction } from './patterns/dictionary';
import { matchConstructions, type Match } from './patterns/matcher';
import { weighSenses, type WeighedSense } from './relations/classifier';

/** Two clauses and the construction that joins them, in its likeliest reading. */
export interface ReadLink extends Match, WeighedSense {
  /** Every reading, the likeliest first. More than one makes the link ambiguous. */
  readonly readings: readonly WeighedSense[];
}

/** @param constructions A user's own. They win over built-in ones of the same length. */
export async function findLinks(
  analysis: Analysis,
  inference: Inference,
  constructions: readonly Construction[] = [],
): Promise<ReadLink[]> {
  const links: ReadLink[] = [];
  for (const match of matchConstructions(analysis.tree, [...constructions, ...CONSTRUCTIONS])) {
    const readings = await weighSenses(analysis.tree, match, inference);
    links.push({ ...match, ...readings[0]!, readings });
  }
  return links;
}
