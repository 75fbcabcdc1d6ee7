import { probabilityOf, type SemanticLabels } from '../../../language/answers';
import type { Inference } from '../../../language/inference';
import type { Tree } from '../../../language/tree';
import type { Sense } from '../patterns/dictionary';
import type { Match } from '../patterns/matcher';

export interface WeighedSense {
  readonly sense: Sense;
  readonly probability: number;
}

/** The encoder's probability for a relation that it leaves out. */
const LEAST_PROBABILITY = 0.001;

/**
 * The senses of a match, the likeliest first. The construction's own senses share all the probability. A user's
 * construction may have a sense that the encoder does not know; then all are equally likely.
 */
export async function weighSenses(tree: Tree, match: Match, inference: Inference): Promise<WeighedSense[]> {
  const { senses } = match.construction;
  const { clauseRelations } = tree.word(match.subordinate.index);
  const { labels } = (await inference.metadata('semantics')) as SemanticLabels;
  const areLearnt = senses.every(({ relation }) => labels.clauseRelation?.includes(relation));
  const weightOf = ({ relation }: Sense): number =>
    areLearnt ? probabilityOf(clauseRelations, relation) || LEAST_PROBABILITY : 1;
  const total = senses.reduce((sum, sense) => sum + weightOf(sense), 0);
  return senses
    .map((sense) => ({ sense, probability: weightOf(sense) / total }))
    .sort((a, b) => b.probability - a.probability);
}
