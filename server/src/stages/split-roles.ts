import type { Sentence } from '../graph/sentence';
import { invert } from '../graph/triples';
import type { Doubt, Option } from '../proposals/doubt';
import { changeForAll } from '../predict/split-roles/changes';
import { findDecisions, type RoleDecision } from '../predict/split-roles/decisions';
import { rankDecisions, type Ranking } from '../predict/split-roles/rank';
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
  for (const ranking of rankings) {
    const { options: ranked, ...about } = doubtOf(ranking, conversion.sentence);
    conversion.decide(about, ranked);
  }
}

/** The decision in the shape that it has been given: a role, a reification, or an edge in place of `cause-01`. */
function doubtOf({ decision, candidates }: Ranking, converted: Sentence): Doubt {
  const as = (name: (role: string) => string): Option[] =>
    candidates.map(({ role, probability }) => ({ value: name(role), probability }));
  if (decision.shape === 'edge') {
    const { source, target, value } = decision.edge;
    return { variable: source.variable, target: target?.variable ?? value, options: as((each) => each) };
  }
  const { node, split } = decision;
  if (converted.variables.has(node.variable)) {
    const reification = (role: string): string =>
      split.candidates.find((each) => each.role === role)?.reification ?? node.concept;
    return { variable: node.variable, options: as(reification) };
  }
  const inner = node.edges[0]!;
  const options = as((role) => (inner.role === ':ARG0' ? role : invert(role)));
  return { variable: node.parent!.source.variable, target: inner.target?.variable ?? inner.value, options };
}
