import { softmax } from '../../language/numbers';
import { pause } from '../../project/pause';

export type Weights = ReadonlyMap<string, number>;

/** The features of each of the ways to settle one decision. */
export type Options = readonly (readonly string[])[];

const EPOCHS = 5;
const RATE = 0.2;
/** It keeps a feature's first example from moving it by the whole rate. */
const INERTIA = 0.3;
/** A large prime, so that stepping by it visits the examples in a scattered order that is always the same. */
const STRIDE = 100_003;

export function probabilities(weights: Weights, options: Options): number[] {
  const scores = options.map((features) => {
    let sum = 0;
    for (const name of features) sum += weights.get(name) ?? 0;
    return sum;
  });
  return softmax(scores);
}

/** One decision. There are millions of features in all, so those of its options stand in one array. */
interface Example {
  readonly features: Int32Array;
  /** Where each option's features begin, and the last one's end. */
  readonly bounds: readonly number[];
  readonly right: readonly boolean[];
}

/** Decisions that annotators have made, from which a log-linear model is fitted in a second or two. */
export class Lessons {
  private readonly ids = new Map<string, number>();
  private readonly examples: Example[] = [];

  /** Where no option is right, there is nothing to learn. */
  add(options: Options, right: readonly boolean[]): void {
    if (options.length < 2 || !right.includes(true)) return;
    const idOf = (feature: string): number => this.ids.get(feature) ?? this.ids.set(feature, this.ids.size).size - 1;
    const bounds = [0];
    for (const { length } of options) bounds.push(bounds.at(-1)! + length);
    const features = new Int32Array(bounds.at(-1)!);
    options.forEach((names, at) => features.set(names.map(idOf), bounds[at]));
    this.examples.push({ features, bounds, right });
  }

  /** AdaGrad on the probability of all the right options together. `pull` draws the weights back to the prior. */
  async fit(prior: Weights, pull: number): Promise<Weights> {
    const { ids, examples } = this;
    if (!examples.length) return prior;
    const start = Float64Array.from(ids.keys(), (feature) => prior.get(feature) ?? 0);
    const [weights, gradients] = [start.slice(), new Float64Array(ids.size)];
    const [squares, uses] = [new Float64Array(ids.size).fill(INERTIA), new Float64Array(ids.size)];
    for (const { features } of examples) for (const id of new Set(features)) uses[id]!++;

    for (let step = 0; step < EPOCHS * examples.length; step++) {
      const { features, bounds, right } = examples[(step * STRIDE) % examples.length]!;
      const scores = right.map((_, option) => {
        let sum = 0;
        for (let at = bounds[option]!; at < bounds[option + 1]!; at++) sum += weights[features[at]!]!;
        return sum;
      });
      const shares = softmax(scores);
      const ofRight = shares.reduce((sum, share, at) => (right[at] ? sum + share : sum), Number.MIN_VALUE);
      shares.forEach((share, option) => {
        const slope = (right[option] ? share / ofRight : 0) - share;
        for (let at = bounds[option]!; at < bounds[option + 1]!; at++) gradients[features[at]!]! += slope;
      });
      for (const id of features) {
        if (!gradients[id]) continue;
        const slope = gradients[id] - (pull * (weights[id]! - start[id]!)) / uses[id]!;
        weights[id]! += (RATE * slope) / Math.sqrt((squares[id]! += slope * slope));
        gradients[id] = 0;
      }
      if (step % 64 === 0) await pause();
    }
    const fitted = new Map(prior);
    for (const [feature, id] of ids) fitted.set(feature, weights[id]!);
    return fitted;
  }
}
