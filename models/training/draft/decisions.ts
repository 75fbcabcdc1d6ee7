import type { Node, Sentence } from '../../../server/src/graph/sentence';
import type { Proposal } from '../../../server/src/proposals/proposal';
import type { GraphMatch } from '../../../server/src/score/smatch';

export interface Decision extends Proposal {
  readonly isRight: boolean;
}

/** Whether each concept or role that a model chose is the corpus's. Its nodes must be there to tell. */
export function decisionsOf({ variables }: Sentence, proposals: readonly Proposal[], match: GraphMatch): Decision[] {
  const paired = (variable: string): Node | undefined => match.mapping.get(variables.get(variable)!);
  return proposals.flatMap((proposal) => {
    const { variable, target, attribute, options } = proposal;
    const [node, taken] = [paired(variable), options[0]!];
    if (!node || attribute || taken.probability === undefined) return [];
    if (!target) return [{ ...proposal, isRight: node.concept === taken.value }];
    if (!paired(target) || taken.value.includes(' ')) return [];
    const isWrong = match.onlyInA.some(
      ([a, , b]) => (a === variable && b === target) || (a === target && b === variable),
    );
    return [{ ...proposal, isRight: !isWrong }];
  });
}
