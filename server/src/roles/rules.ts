import { lemmaOf, nameWords } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { CLASS_PHRASES } from './animacy/lexicon';
import { holds, isAlive, listedWord, type Evidence } from './evidence';
import { isUnknown } from './neighbours';
import type { Condition, Split } from './split-roles-schema';

/** Without a model, each cue multiplies the odds of its role by this, and no rule is trusted outright. */
const CUE_ODDS = 4;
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
    return ((weights[index] ?? 0) + DOUBT) * (1 + (CUE_ODDS - 1) * support);
  });
  const total = scores.reduce((sum, score) => sum + score);
  return scores.map((score) => score / total);
}

/** One line on what speaks for the candidate at this index: a rule that is sure of it, else a cue, else its meaning. */
export function reasonFor(evidence: Evidence, index: number): string {
  const candidate = evidence.decision.split.candidates[index];
  if (!candidate) return '';
  const rule = ruleFor(evidence);
  const cue = cuesFor(evidence).find(({ role }) => role === candidate.role);
  const ruleIsSure = (rule?.weights[candidate.role] ?? 0) >= 0.9 && isAlive(evidence.tail);
  const ruleIsFinal = rule?.weights[candidate.role] === 1;
  const chosen = ruleIsSure ? rule : (cue ?? (ruleIsFinal ? rule : undefined));
  return fillIn(chosen?.reason ?? candidate.reason, chosen?.when ?? {}, evidence);
}

function ruleFor(evidence: Evidence): Split['rules'][number] | undefined {
  return evidence.decision.split.rules.find((rule) => holds(rule.when, evidence));
}

function fillIn(template: string, condition: Condition, evidence: Evidence): string {
  const values: Record<string, string | undefined> = {
    head: evidence.head ? nameOf(evidence.head) : 'what is left unsaid',
    tail: tailName(evidence),
    word: condition.sentenceHas && listedWord(condition.sentenceHas, evidence),
    animacy: describeTail(evidence),
  };
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => values[name] ?? placeholder);
}

function describeTail(evidence: Evidence): string {
  const { tail, participant } = evidence;
  if (participant && isAlive(participant) && !isAlive(tail)) {
    return `${tailName(evidence)} involves ${CLASS_PHRASES[participant.class]}`;
  }
  if (tail?.node.concept === 'person' && tailName(evidence) === 'person') return 'the tail is a person';
  return `${tailName(evidence)} is ${tail ? CLASS_PHRASES[tail.class] : 'not an entity'}`;
}

function tailName({ tail, decision }: Evidence): string {
  const constant = decision.shape === 'edge' ? decision.edge.value : undefined;
  return tail ? nameOf(tail.node) : (constant ?? 'what is left unsaid');
}

function nameOf(node: Node): string {
  return isUnknown(node)
    ? 'the thing asked about'
    : nameWords(node).join(' ') || lemmaOf(node.concept) || node.variable;
}
