// Two small log-linear learners. Each starts from what a rule says, and departs from it as far as the examples demand.
import type { Option } from '../../../graph/draft';
import { softmax } from '../../../language/numbers';
import { pause } from '../../../project/pause';

const EPOCHS = 6;
const RATE = 0.18;
/** Keeps the first steps small, so that one example does not overturn a rule. */
const DAMPING = 0.3;
/** How far ahead of the other labels the rule's starts. */
const HEAD_START = 1.5;

/** An error this small is not worth a step, and most are. */
const NEGLIGIBLE = 0.005;

/** Weights that are fitted by AdaGrad, by their numbers. */
class Weights {
  readonly values: number[] = [];
  private readonly squares: number[] = [];

  create(): number {
    this.squares.push(DAMPING);
    return this.values.push(0) - 1;
  }

  step(weight: number, gradient: number): void {
    this.values[weight]! += (RATE * gradient) / Math.sqrt((this.squares[weight]! += gradient * gradient));
  }
}

export interface Question {
  readonly features: readonly string[];
  /** The rule's answer. */
  readonly guess: string;
}

/** It has weights only for the labels that it has been seen with. */
interface Feature {
  labels: readonly number[];
  weights: readonly number[];
}

/** Gives a question one of the labels that it has seen, or else the rule's. */
export class Classifier {
  private readonly labels: string[] = [];
  private readonly weights = new Weights();
  private readonly features = new Map<string, Feature>();
  private readonly trust = this.weights.create();
  private examples: { features: Feature[]; guess: number; answer: number }[] = [];
  private hasLearnt = false;

  add(question: Question, answer: string): void {
    const [guess, label] = [this.numberOf(question.guess), this.numberOf(answer)];
    const features = featuresOf(question).map((name) => {
      let feature = this.features.get(name);
      if (!feature) this.features.set(name, (feature = { labels: [], weights: [] }));
      if (feature.labels.includes(label)) return feature;
      // Unlike `push`, this leaves no room to spare, and most features never get a second label.
      feature.labels = feature.labels.concat(label);
      feature.weights = feature.weights.concat(this.weights.create());
      return feature;
    });
    this.examples.push({ features, guess, answer: label });
  }

  async fit(): Promise<void> {
    this.hasLearnt = this.examples.length > 0;
    await eachEpoch(this.examples, ({ features, guess, answer }) => {
      const errors = this.probabilities(features, guess).map((share, label) => Number(label === answer) - share);
      if (errors[answer]! < NEGLIGIBLE) return;
      for (const { labels, weights } of features) {
        labels.forEach((label, at) => this.weights.step(weights[at]!, errors[label]!));
      }
      this.weights.step(this.trust, errors[guess]!);
    });
    this.examples = [];
  }

  /** The likeliest first. Until it has had examples, that is the rule's answer alone, without a probability. */
  rank(question: Question): Option[] {
    if (!this.hasLearnt) return [{ value: question.guess }];
    const features = featuresOf(question).flatMap((name) => this.features.get(name) ?? []);
    const labels = this.labels.includes(question.guess) ? this.labels : [...this.labels, question.guess];
    return this.probabilities(features, labels.indexOf(question.guess))
      .map((probability, label) => ({ value: labels[label]!, probability }))
      .sort((a, b) => b.probability - a.probability);
  }

  private probabilities(features: readonly Feature[], guess: number): number[] {
    const { values } = this.weights;
    const scores = new Array<number>(Math.max(this.labels.length, guess + 1)).fill(0);
    scores[guess] = HEAD_START + values[this.trust]!;
    for (const { labels, weights } of features) {
      for (let at = 0; at < labels.length; at++) scores[labels[at]!]! += values[weights[at]!]!;
    }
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
  private readonly weights = new Weights();
  /** By the feature's hash, as pairs of words have too many features to keep their names. */
  private readonly features = new Map<number, number>();
  /** The candidates' weights stand in one row, and each one's end where the next one's begin. */
  private examples: { weights: Int32Array; ends: number[]; merits: number[]; answer: number }[] = [];

  add(candidates: readonly Candidate[], answer: number): void {
    if (answer < 0 || candidates.length < 2) return;
    const weights: number[] = [];
    const ends = candidates.map(({ features }) => {
      for (const hash of features.map(hashOf)) {
        if (!this.features.has(hash)) this.features.set(hash, this.weights.create());
        weights.push(this.features.get(hash)!);
      }
      return weights.length;
    });
    this.examples.push({
      weights: Int32Array.from(weights),
      ends,
      merits: candidates.map(({ merit }) => merit),
      answer,
    });
  }

  async fit(): Promise<void> {
    const { values } = this.weights;
    await eachEpoch(this.examples, ({ weights, ends, merits, answer }) => {
      const scores = merits.map((score, candidate) => {
        for (let at = ends[candidate - 1] ?? 0; at < ends[candidate]!; at++) score += values[weights[at]!]!;
        return score;
      });
      softmax(scores).forEach((share, candidate) => {
        const error = Number(candidate === answer) - share;
        if (Math.abs(error) < NEGLIGIBLE) return;
        for (let at = ends[candidate - 1] ?? 0; at < ends[candidate]!; at++) this.weights.step(weights[at]!, error);
      });
    });
    this.examples = [];
  }

  score({ features, merit }: Candidate): number {
    return features.reduce(
      (sum, each) => sum + (this.weights.values[this.features.get(hashOf(each)) ?? -1] ?? 0),
      merit,
    );
  }
}

/** FNV-1a, cut to the size of a small integer. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}

/** In a fixed, scattered order, so that the same project always gives the same drafts. */
async function eachEpoch<Example>(examples: readonly Example[], step: (example: Example) => void): Promise<void> {
  const largePrime = 1_000_003;
  for (let turn = 0; turn < EPOCHS * examples.length; turn++) {
    step(examples[(turn * largePrime) % examples.length]!);
    if (turn % 64 === 0) await pause();
  }
}
