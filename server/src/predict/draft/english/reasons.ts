import { Sentence } from '../../../graph/sentence';
import { baseRole, invert, isInverse } from '../../../graph/triples';
import type { Inference } from '../../../language/inference';
import type { Word } from '../../../language/word';
import { findDecisions } from '../../split-roles/decisions';
import { rankDecisions } from '../../split-roles/rank';
import { nodesOf, type DraftNode } from './draft';
import { nameVariables, printMarkedGraph } from './render';

/** Asks the role model whether each `:cause` of a UMR draft is a cause or a reason, and offers both. */
export async function splitCauses(top: DraftNode, words: readonly Word[], inference: Inference): Promise<void> {
  const causes = [...nodesOf(top)].flatMap((node) =>
    node.branches.filter(({ role }) => baseRole(role) === ':cause').map((branch) => ({ node, branch })),
  );
  if (!causes.length) return;

  const variables = nameVariables(top, '', []);
  const graph = printMarkedGraph(top, variables);
  const sentence = new Sentence(`# ::tok ${words.map(({ form }) => form).join(' ')}\n${graph}\n`, 'amr');
  const decisions = findDecisions(sentence).filter(({ label }) => baseRole(label) === ':cause');
  const rankings = await rankDecisions(decisions, inference);

  for (const { node, branch } of causes) {
    const ends = [variables.get(node), typeof branch.target === 'string' ? '' : variables.get(branch.target)];
    const ranking = rankings.find(
      ({ decision: { head, tail } }) => ends.includes(head?.variable) && ends.includes(tail?.variable),
    );
    const roles = ranking?.candidates.map(({ role }) =>
      isInverse(branch.role) ? invert(baseRole(role)) : baseRole(role),
    );
    if (roles?.[0]) Object.assign(branch, { role: roles[0], options: roles });
  }
}
