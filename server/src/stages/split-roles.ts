import type { Choice } from '../graph/draft';
import type { Sentence } from '../graph/sentence';
import { invert } from '../graph/triples';
import { changeForAll } from '../predict/split-roles/changes';
import { choiceOfRanking } from '../predict/split-roles/choice';
import { findDecisions, type RoleDecision } from '../predict/split-roles/decisions';
import { rankDecisions, type Ranking } from '../predict/split-roles/rank';
import type { Proposal } from '../proposals/proposal';
import type { Conversion } from './conversion';

export function openSplitRoles(sentence: Sentence): RoleDecision[] {
  return findDecisions(sentence).filter(({ flagged }) => flagged);
}

/** This comes before the other stages, since the ranking was trained on AMR graphs. */
export async function decideSplitRoles(conversion: Conversion): Promise<void> {
  const { sentence, insight, options } = conversion;
  const rankings = await rankDecisions(openSplitRoles(sentence), insight.inference, {
    onModelError(error) {
      throw error;
    },
  });
  const choices = rankings.map(({ decision, candidates: [{ role }] }) => ({ decision, role }));
  const { isMentionedElsewhere, isLeavingAmr: converting } = options;
  conversion.apply(changeForAll(sentence, choices, { isMentionedElsewhere, converting }).edits);
  conversion.proposals.push(...rankings.map((ranking) => proposalOf(ranking, conversion.sentence)));
}

/** The decision in the shape that it has been given: a role, a reification, or an edge in place of `cause-01`. */
function proposalOf(ranking: Ranking, converted: Sentence): Proposal {
  const { decision } = ranking;
  const choice = choiceOfRanking(ranking);
  const as = (name: (role: string) => string): Choice => ({
    ...choice,
    options: choice.options.map((option) => ({ ...option, value: name(option.value) })),
  });
  if (decision.shape === 'edge') {
    const { source, target, value } = decision.edge;
    return { variable: source.variable, target: target?.variable ?? value, ...choice };
  }
  const { node, split } = decision;
  if (converted.variables.has(node.variable)) {
    const reification = (role: string): string =>
      split.candidates.find((each) => each.role === role)?.reification ?? node.concept;
    return { variable: node.variable, ...as(reification) };
  }
  const inner = node.edges[0]!;
  const turned = as((role) => (inner.role === ':ARG0' ? role : invert(role)));
  return { variable: node.parent!.source.variable, target: inner.target?.variable ?? inner.value, ...turned };
}
