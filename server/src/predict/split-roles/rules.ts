import { holds, type Evidence } from './evidence';
import type { Split } from './split-roles-schema';

/** Each cue adds this many times its role's weight. */
const CUE_BONUS = 3;
/** Added to every weight, so that no rule is trusted outright. */
const DOUBT = 0.35;

/** The paper's weights for the split's candidates, in their order. */
export function ruleWeights(evidence: Evidence): number[] {
  const rule = ruleFor(evidence);
  return evidence.decision.split.candidates.map(({ role }) => rule?.weights[role] ?? 0);
}

export function cuesFor(evidence: Evidence): Split['cues'] {
  return evidence.decision.split.cues.filter((cue) => holds(cue.when, evidence));
}

/** The candidates' probabilities by the rules and cues alone. */
export function ruleProbabilities(evidence: Evidence): number[] {
  const { candidates, flagged } = evidence.decision.split;
  const weights = ruleWeights(evidence);
  if (!flagged) return weights;
  const cues = cuesFor(evidence);
  const scores = candidates.map(({ role }, index) => {
    const support = cues.filter((cue) => cue.role === role).length;
    return ((weights[index] ?? 0) + DOUBT) * (1 + CUE_BONUS * support);
  });
  const total = scores.reduce((sum, score) => sum + score);
  return scores.map((score) => score / total);
}

export function ruleFor(evidence: Evidence): Split['rules'][number] | undefined {
  return evidence.decision.split.rules.find((rule) => holds(rule.when, evidence));
}
