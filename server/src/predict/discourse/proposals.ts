import type { Choice } from '../../graph/draft';
import type { RelationProposal } from '../../proposals/relation-proposal';
import type { RelationGroupName } from '../../rewrite/relations';
import type { Candidate } from './discourse';

const LEAST_OFFERED = 0.05;

/** The first candidate is the one that is written. */
export function proposalFor(
  group: RelationGroupName,
  variable: string,
  candidates: readonly Candidate[],
  details: Omit<Choice, 'options'> = {},
): RelationProposal {
  const options = candidates
    .filter(({ probability = 1 }, rank) => !rank || probability >= LEAST_OFFERED)
    .map(({ source, role, probability }) => ({ value: `${source} ${role}`, probability }));
  return { group, variable, options, ...details };
}
