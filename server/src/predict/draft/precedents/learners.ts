// Two small log-linear learners. Each starts from what a rule says, and departs from it as far as the examples demand.
import type { Option } from '../../../graph/draft';
import { softmax } from '../../../language/numbers';
import { pause } from '../../../project/pause';

const EPOCHS = 6;
const RATE = 0.25;
/** A candidate has several times as many features as a question, and each takes a step. */
const RANKER_RATE = 0.08;
const RANKER_DAMPING = 0.3;
/** Keeps the first steps small, so that one example does not overturn a rule. */
const DAMPING = 0.7;
/** How far ahead of the other labels the rule's starts. */
const HEAD_START = 1.5;
const HINT_START = 0.3;

/** An error this small is not worth a step, and most are. */
const NEGLIGIBLE = 0.005;

/** Weights that are fitted by AdaGrad, by their numbers. */
class Weights {
  readonly values: number[] = [];
  private readonly squares: number[] = [];

  create(value = 0): number {
    this.squares.push(DAMPING);
    return this.values.push(value) - 1;
  }

  step(weight: number, gradient: number): void {
    this.values[weight]! += (RATE * gradient) / Math.sqrt((this.squares[weight]! += gradient * gradient));
  }
}

export interface Question {
  readonly features: readonly string[];
  /** The rule's answer. */
  readonly guess: string;
  /** What words like this one have had, where that is to count as much as the rule from the start. */
  readonly usual?: string | undefined;
  /** The labels that each source of evidence speaks for. A source earns its trust once, for all labels. */
  readonly hints?: Readonly<Record<string, readonly (string | undefined)[]>>;
}

interface Hint {
  readonly label: number;
  readonly trust: number;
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
  private readonly trusts = new Map([
    ['guess', this.weights.create(HEAD_START)],
    ['usual', this.weights.create(HEAD_START)],
  ]);
  private examples: { features: Feature[]; hints: Hint[]; answer: number }[] = [];
  private hasLearnt = false;

  add(question: Question, answer: string): void {
    const label = numberIn(this.labels, answer);
    const hints = this.hintsOf(question, (each) => numberIn(this.labels, each));
    const features = featuresOf(question).map((name) => {
      let feature = this.features.get(name);
      if (!feature) this.features.set(name, (feature = { labels: [], weights: [] }));
      if (feature.labels.includes(label)) return feature;
      // Unlike `push`, this leaves no room to spare, and most features never get a second label.
      feature.labels = feature.labels.concat(label);
      feature.weights = feature.weights.concat(this.weights.create());
      return feature;
    });
    this.examples.push({ features, hints, answer: label });
  }

  async fit(): Promise<void> {
    this.hasLearnt = this.examples.length > 0;
    await eachEpoch(this.examples, ({ features, hints, answer }) => {
      const errors = this.probabilities(features, hints, this.labels.length).map(
        (share, label) => Number(label === answer) - share,
      );
      if (errors[answer]! < NEGLIGIBLE) return;
      for (const { labels, weights } of features) {
        labels.forEach((label, at) => this.weights.step(weights[at]!, errors[label]!));
      }
      for (const { label, trust } of hints) this.weights.step(trust, errors[label]!);
    });
    this.examples = [];
  }

  /** The likeliest first. Until it has had examples, that is the rule's answer alone, without a probability. */
  rank(question: Question): Option[] {
    if (!this.hasLearnt) return [{ value: question.guess }];
    const features = featuresOf(question).flatMap((name) => this.features.get(name) ?? []);
    const labels = [...this.labels];
    const hints = this.hintsOf(question, (each) => numberIn(labels, each));
    return this.probabilities(features, hints, labels.length)
      .map((probability, label) => ({ value: labels[label]!, probability }))
      .sort((a, b) => b.probability - a.probability);
  }

  private probabilities(features: readonly Feature[], hints: readonly Hint[], count: number): number[] {
    const { values } = this.weights;
    const scores = new Array<number>(count).fill(0);
    for (const { label, trust } of hints) scores[label]! += values[trust]!;
    for (const { labels, weights } of features) {
      for (let at = 0; at < labels.length; at++) scores[labels[at]!]! += values[weights[at]!]!;
    }
    return softmax(scores);
  }

  private hintsOf({ guess, usual, hints }: Question, numberOf: (label: string) => number): Hint[] {
    return Object.entries({ guess: [guess], usual: [usual], ...hints }).flatMap(([source, labels]) => {
      if (!this.trusts.has(source)) this.trusts.set(source, this.weights.create(HINT_START));
      return [...new Set(labels)].flatMap((label) =>
        label ? { label: numberOf(label), trust: this.trusts.get(source)! } : [],
      );
    });
  }
}

function numberIn(labels: string[], label: string): number {
  const at = labels.indexOf(label);
  return at < 0 ? labels.push(label) - 1 : at;
}

function featuresOf({ features, guess }: Question): string[] {
  return [...new Set([...features, `guess ${guess}`])];
}

export interface Candidate {
  /** As `hashOf` and `crossed` give them: pairs of words have too many features to keep their names. */
  readonly features: readonly number[];
  /** The rule's score. */
  readonly merit: number;
}

/** Scores candidates that differ from one question to the next, such as the possible heads of a word. */
export class Ranker {
  private readonly values: Float32Array;
  /** The candidates' features stand in one row, and each one's end where the next one's begin. */
  private examples: { features: Int32Array; ends: number[]; merits: number[]; answer: number }[] = [];

  /** @param size A power of two. Features whose hashes end alike share a weight. */
  constructor(size: number) {
    this.values = new Float32Array(size);
  }

  add(candidates: readonly Candidate[], answer: number): void {
    if (answer < 0 || candidates.length < 2) return;
    const row = new Int32Array(candidates.reduce((sum, { features }) => sum + features.length, 0));
    let end = 0;
    const ends = candidates.map(({ features }) => {
      for (const hash of features) row[end++] = hash & (this.values.length - 1);
      return end;
    });
    this.examples.push({ features: row, ends, merits: candidates.map(({ merit }) => merit), answer });
  }

  async fit(): Promise<void> {
    const { values } = this;
    const squares = new Float32Array(values.length).fill(RANKER_DAMPING);
    await eachEpoch(this.examples, ({ features, ends, merits, answer }) => {
      const scores = merits.map((score, candidate) => {
        for (let at = ends[candidate - 1] ?? 0; at < ends[candidate]!; at++) score += values[features[at]!]!;
        return score;
      });
      softmax(scores).forEach((share, candidate) => {
        const error = Number(candidate === answer) - share;
        if (Math.abs(error) < NEGLIGIBLE) return;
        for (let at = ends[candidate - 1] ?? 0; at < ends[candidate]!; at++) {
          const feature = features[at]!;
          values[feature]! += (RANKER_RATE * error) / Math.sqrt((squares[feature]! += error * error));
        }
      });
    });
    this.examples = [];
  }

  score({ features, merit }: Candidate): number {
    return features.reduce((sum, hash) => sum + this.values[hash & (this.values.length - 1)]!, merit);
  }
}

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}

/** The feature that two have together, in this order. */
export function crossed(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x2c1b3c6d) ^ second, 0x297a2d39);
  return (hash ^ (hash >>> 15)) >>> 2;
}

/** In a fixed, scattered order, so that the same project always gives the same drafts. */
async function eachEpoch<Example>(examples: readonly Example[], step: (example: Example) => void): Promise<void> {
  const largePrime = 1_000_003;
  for (let turn = 0; turn < EPOCHS * examples.length; turn++) {
    step(examples[(turn * largePrime) % examples.length]!);
    if (turn % 64 === 0) await pause();
  }
}
