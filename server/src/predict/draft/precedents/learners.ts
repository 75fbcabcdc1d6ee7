// Two small log-linear learners. Each starts from what a rule says, and departs from it as far as the examples demand.
import type { Option } from '../../../graph/draft';
import { pause } from '../../../project/pause';

const EPOCHS = 6;
const RATE = 0.18;
/** Keeps the first steps small, so that one example does not overturn a rule. */
const DAMPING = 0.3;
/** How far ahead of the other labels the rule's starts. */
const HEAD_START = 1.5;

/** A weight that is fitted by AdaGrad. */
class Weight {
  value = 0;
  private squares = DAMPING;

  step(gradient: number): void {
    this.squares += gradient * gradient;
    this.value += (RATE * gradient) / Math.sqrt(this.squares);
  }
}

export interface Question {
  readonly features: readonly string[];
  /** The rule's answer. */
  readonly guess: string;
}

/** Gives a question one of the labels that it has seen, or else the rule's. */
export class Classifier {
  private readonly labels: string[] = [];
  /** A feature has weights only for the labels that it has been seen with. */
  private readonly weights = new Map<string, Map<number, Weight>>();
  private readonly trust = new Weight();
  private examples: { weights: Map<number, Weight>[]; guess: number; answer: number }[] = [];
  private hasLearnt = false;

  add(question: Question, answer: string): void {
    const [guess, label] = [this.numberOf(question.guess), this.numberOf(answer)];
    const weights = featuresOf(question).map((feature) => {
      const byLabel = this.weights.get(feature) ?? new Map<number, Weight>();
      if (!byLabel.has(label)) this.weights.set(feature, byLabel.set(label, new Weight()));
      return byLabel;
    });
    this.examples.push({ weights, guess, answer: label });
  }

  async fit(): Promise<void> {
    this.hasLearnt = this.examples.length > 0;
    await eachEpoch(this.examples, ({ weights, guess, answer }) => {
      const errors = this.probabilities(weights, guess).map((share, label) => Number(label === answer) - share);
      for (const byLabel of weights) for (const [label, weight] of byLabel) weight.step(errors[label]!);
      this.trust.step(errors[guess]!);
    });
    this.examples = [];
  }

  /** The likeliest first. Until it has had examples, that is the rule's answer alone, without a probability. */
  rank(question: Question): Option[] {
    if (!this.hasLearnt) return [{ value: question.guess }];
    const weights = featuresOf(question).flatMap((feature) => this.weights.get(feature) ?? []);
    const labels = this.labels.includes(question.guess) ? this.labels : [...this.labels, question.guess];
    return this.probabilities(weights, labels.indexOf(question.guess))
      .map((probability, label) => ({ value: labels[label]!, probability }))
      .sort((a, b) => b.probability - a.probability);
  }

  private probabilities(weights: readonly Map<number, Weight>[], guess: number): number[] {
    const scores = new Array<number>(Math.max(this.labels.length, guess + 1)).fill(0);
    scores[guess] = HEAD_START + this.trust.value;
    for (const byLabel of weights) for (const [label, { value }] of byLabel) scores[label]! += value;
    return softmax(scores);
  }

  private numberOf(label: string): number {
    return this.labels.includes(label) ? this.labels.indexOf(label) : this.labels.push(label) - 1;
  }
}

function featuresOf({ features, guess }: Question): string[] {
  return [...new Set([...features, `guess ${guess}`])];
}

export interface Candidate {
  readonly features: readonly string[];
  /** The rule's score. */
  readonly merit: number;
}

/** Scores candidates that differ from one question to the next, such as the possible heads of a word. */
export class Ranker {
  private readonly weights = new Map<string, Weight>();
  private examples: { candidates: { weights: Weight[]; merit: number }[]; answer: number }[] = [];

  add(candidates: readonly Candidate[], answer: number): void {
    if (answer < 0 || candidates.length < 2) return;
    const weightOf = (feature: string): Weight => {
      let weight = this.weights.get(feature);
      if (!weight) this.weights.set(feature, (weight = new Weight()));
      return weight;
    };
    const weighted = candidates.map(({ features, merit }) => ({ weights: features.map(weightOf), merit }));
    this.examples.push({ candidates: weighted, answer });
  }

  async fit(): Promise<void> {
    await eachEpoch(this.examples, ({ candidates, answer }) => {
      const scores = candidates.map(({ weights, merit }) => weights.reduce((sum, { value }) => sum + value, merit));
      softmax(scores).forEach((share, at) => {
        for (const weight of candidates[at]!.weights) weight.step(Number(at === answer) - share);
      });
    });
    this.examples = [];
  }

  score({ features, merit }: Candidate): number {
    return features.reduce((sum, feature) => sum + (this.weights.get(feature)?.value ?? 0), merit);
  }
}

/** In a fixed, scattered order, so that the same project always gives the same drafts. */
async function eachEpoch<Example>(examples: readonly Example[], step: (example: Example) => void): Promise<void> {
  const largePrime = 1_000_003;
  for (let turn = 0; turn < EPOCHS * examples.length; turn++) {
    step(examples[(turn * largePrime) % examples.length]!);
    if (turn % 64 === 0) await pause();
  }
}

function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const sum = powers.reduce((total, power) => total + power, 0);
  return powers.map((power) => power / sum);
}
