// Two small log-linear learners. Each starts from what a rule says, and departs from it by AdaGrad as far as the
// examples demand.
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

export interface Question {
  readonly features: readonly string[];
  /** The rule's answer. */
  readonly guess: string;
  /** What words like this one have had, where that is to count as much as the rule from the start. */
  readonly usual?: string | undefined;
  /** The labels that each source of evidence speaks for. A source earns its trust once, for all labels. */
  readonly hints?: Readonly<Record<string, readonly (string | undefined)[]>>;
}

/** Ends the chain of a feature's weights. */
const LAST = -1;

/**
 * Gives a question one of the labels that it has seen, or else the rule's. A feature has weights only for the labels
 * that it has been seen with. They are chained by their numbers, as an object for each would take most of the memory.
 */
export class Classifier {
  private readonly labels: string[] = [];
  /** By the hash of a feature, its first weight, and by that of a source of hints, its only one. */
  private readonly firsts = new Map<number, number>();
  private readonly values: number[] = [];
  private readonly labelOf: number[] = [];
  private readonly nextOf: number[] = [];
  /** Each has the answer, the number of hints, each hint's weight and label, and each feature's first weight. */
  private examples: Int32Array[] = [];
  private hasLearnt = false;

  /** How many examples wait to be fitted. */
  get size(): number {
    return this.examples.length;
  }

  add(question: Question, answer: string): void {
    const label = numberIn(this.labels, answer);
    const hints = this.hintsOf(question, this.labels);
    const row = [label, hints.length / 2, ...hints];
    for (const hash of featuresOf(question)) {
      let weight = this.firstOf(hash, label);
      row.push(weight);
      while (this.labelOf[weight] !== label) {
        if (this.nextOf[weight] === LAST) this.nextOf[weight] = this.create(label);
        weight = this.nextOf[weight]!;
      }
    }
    this.examples.push(Int32Array.from(row));
  }

  async fit(): Promise<void> {
    const { values, labelOf, nextOf } = this;
    const squares = new Float32Array(values.length).fill(DAMPING);
    const shares = new Float64Array(this.labels.length);
    const step = (weight: number, error: number): void => {
      if (Math.abs(error) > NEGLIGIBLE / 10)
        values[weight]! += (RATE * error) / Math.sqrt((squares[weight]! += error * error));
    };
    this.hasLearnt = this.examples.length > 0;
    await eachEpoch(this.examples, (row) => {
      const [answer, start] = [row[0]!, 2 + 2 * row[1]!];
      this.share(row, shares);
      if (1 - shares[answer]! < NEGLIGIBLE) return;
      shares[answer]! -= 1;
      for (let at = 2; at < start; at += 2) step(row[at]!, -shares[row[at + 1]!]!);
      for (let at = start; at < row.length; at++) {
        for (let weight = row[at]!; weight !== LAST; weight = nextOf[weight]!) step(weight, -shares[labelOf[weight]!]!);
      }
    });
    this.examples = [];
  }

  /** The likeliest first. Until it has had examples, that is the rule's answer alone, without a probability. */
  rank(question: Question): Option[] {
    if (!this.hasLearnt) return [{ value: question.guess }];
    const labels = [...this.labels];
    const hints = this.hintsOf(question, labels);
    const features = [...featuresOf(question)].flatMap((hash) => this.firsts.get(hash) ?? []);
    const shares = new Float64Array(labels.length);
    this.share(Int32Array.from([0, hints.length / 2, ...hints, ...features]), shares);
    return labels
      .map((value, label) => ({ value, probability: shares[label]! }))
      .sort((a, b) => b.probability - a.probability);
  }

  /** Fills in each label's probability. */
  private share(row: Int32Array, shares: Float64Array): void {
    const { values, labelOf, nextOf } = this;
    const start = 2 + 2 * row[1]!;
    shares.fill(0);
    for (let at = 2; at < start; at += 2) shares[row[at + 1]!]! += values[row[at]!]!;
    for (let at = start; at < row.length; at++) {
      for (let weight = row[at]!; weight !== LAST; weight = nextOf[weight]!)
        shares[labelOf[weight]!]! += values[weight]!;
    }
    let total = 0;
    for (let label = 0; label < shares.length; label++) total += shares[label] = Math.exp(shares[label]!);
    for (let label = 0; label < shares.length; label++) shares[label]! /= total;
  }

  /** @param labels Gets those that it lacks. */
  private hintsOf({ guess, usual, hints }: Question, labels: string[]): number[] {
    const row: number[] = [];
    const add = (source: string, label: string | undefined, start: number): void => {
      if (label) row.push(this.firstOf(hashOf(`\n${source}`), LAST, start), numberIn(labels, label));
    };
    add('guess', guess, HEAD_START);
    add('usual', usual, HEAD_START);
    for (const source in hints) for (const label of new Set(hints[source])) add(source, label, HINT_START);
    return row;
  }

  private firstOf(hash: number, label: number, value = 0): number {
    let weight = this.firsts.get(hash);
    if (weight === undefined) this.firsts.set(hash, (weight = this.create(label, value)));
    return weight;
  }

  private create(label: number, value = 0): number {
    this.labelOf.push(label);
    this.nextOf.push(LAST);
    return this.values.push(value) - 1;
  }
}

function numberIn(labels: string[], label: string): number {
  const at = labels.indexOf(label);
  return at < 0 ? labels.push(label) - 1 : at;
}

function featuresOf({ features, guess }: Question): Set<number> {
  return new Set(features.map(hashOf)).add(hashOf(`guess ${guess}`));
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
