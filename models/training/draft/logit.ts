import { softmax } from '../../../server/src/language/numbers';
import type { Weights } from '../../../server/src/predict/draft/english/ranking';

/** The options of one decision. */
export type Row = readonly { readonly signs: readonly (readonly [string, number])[]; readonly isRight: boolean }[];

const [STEPS, RATE] = [300, 0.3];

/** A conditional logit, by AdaGrad. */
export function fitLogit(rows: readonly Row[], penaltyOf: (sign: string) => number): Weights {
  const [weights, squares] = [new Map<string, number>(), new Map<string, number>()];
  for (let step = 0; step < STEPS; step++) {
    const gradient = new Map(Array.from(weights, ([sign, weight]) => [sign, -penaltyOf(sign) * weight]));
    for (const options of rows) {
      const shares = softmax(
        options.map(({ signs }) =>
          signs.reduce((sum, [sign, strength]) => sum + strength * (weights.get(sign) ?? 0), 0),
        ),
      );
      const rightShare = shares.reduce((sum, share, at) => sum + (options[at]!.isRight ? share : 0), 0);
      options.forEach(({ signs, isRight }, at) => {
        const error = (isRight ? shares[at]! / rightShare : 0) - shares[at]!;
        for (const [sign, strength] of signs) gradient.set(sign, (gradient.get(sign) ?? 0) + error * strength);
      });
    }
    for (const [sign, slope] of gradient) {
      squares.set(sign, (squares.get(sign) ?? 1e-6) + slope ** 2);
      weights.set(sign, (weights.get(sign) ?? 0) + (RATE * slope) / Math.sqrt(squares.get(sign)!));
    }
  }
  return Object.fromEntries([...weights].sort().map(([sign, weight]) => [sign, Number(weight.toFixed(3))]));
}
