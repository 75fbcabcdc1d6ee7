import type { Choice } from '../../graph/draft';
import { SURE } from '../../proposals/proposal';
import type { Candidate, Ranking } from './rank';

/** The rules' weights put the candidates in order, and say when to ask, but they are not probabilities. */
export function choiceOfRanking({
  candidates,
  reason,
  basis,
}: Pick<Ranking, 'reason' | 'basis'> & { candidates: readonly Candidate[] }): Choice {
  return {
    options: candidates.map(({ role, probability }) => ({ value: role, ...(basis === 'model' && { probability }) })),
    reason,
    needsReview: candidates[0]!.probability < SURE,
  };
}
