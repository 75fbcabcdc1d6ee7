import { floats, integers, outputRows, type Inference } from '../../language/inference';
import { softmax } from '../../language/numbers';
import { memoised } from '../../text/memo';

/** A word, as the networks for coreference and time see it. */
export interface Token {
  readonly vector: Float32Array;
  readonly traits: readonly string[];
}

/** One answer to a question. An answer that is no word, such as "nothing", pairs the token with itself. */
export interface Pairing<Other> {
  readonly other: Other;
  readonly features: readonly string[];
}

/** Which other word a word is linked to. Every token of a model has as many traits, and every pairing as many features. */
export interface Question<T extends Token = Token> {
  readonly token: T;
  readonly pairings: readonly Pairing<T>[];
}

/** Questions as a network's inputs, with each token once. */
export interface Encoded {
  readonly vectors: Float32Array;
  readonly traits: number[];
  readonly tokens: number[];
  readonly others: number[];
  readonly features: number[];
  readonly size: number;
}

export function encode(questions: readonly Question[], idOf: (feature: string) => number): Encoded {
  const rows = new Map<Token, number>();
  const rowOf = (token: Token): number => rows.get(token) ?? rows.set(token, rows.size).size - 1;
  const [tokens, others, features]: [number[], number[], number[]] = [[], [], []];
  for (const { token, pairings } of questions) {
    for (const pairing of pairings) {
      tokens.push(rowOf(token));
      others.push(rowOf(pairing.other));
      pairing.features.forEach((feature, slot) => features.push(idOf(`${slot} ${feature}`)));
    }
  }
  const width = questions[0]?.token.vector.length ?? 0;
  const vectors = new Float32Array(rows.size * width);
  for (const [{ vector }, row] of rows) vectors.set(vector, row * width);
  const traits = [...rows.keys()].flatMap((token) => token.traits.map((trait, slot) => idOf(`t${slot} ${trait}`)));
  return { vectors, traits, tokens, others, features, size: rows.size };
}

const idsOf = memoised((features: string[]) => new Map(features.map((feature, id) => [feature, id])));

/** For each question, a probability for each pairing and each of the model's labels. A question's add up to 1. */
export async function answer(
  inference: Inference,
  model: string,
  questions: readonly Question[],
): Promise<number[][][]> {
  if (!questions.length) return [];
  const ids = idsOf((await inference.metadata(model)) as string[]);
  const { vectors, traits, tokens, others, features, size } = encode(questions, (feature) => ids.get(feature) ?? 0);
  const outputs = await inference.run(model, {
    vectors: floats(vectors, [size, vectors.length / size]),
    traits: integers(traits, [size, traits.length / size]),
    tokens: integers(tokens),
    others: integers(others),
    features: integers(features, [tokens.length, features.length / tokens.length]),
  });
  const rows = outputRows(outputs, 'scores');
  const labels = rows[0]!.length;
  let end = 0;
  return questions.map(({ pairings }) => {
    const shares = softmax(rows.slice(end, (end += pairings.length)).flatMap((row) => [...row]));
    return pairings.map((_, at) => shares.slice(at * labels, (at + 1) * labels));
  });
}

/** 0, 1, 2 and 3 as they are, and larger numbers ever more coarsely. */
export function bucket(count: number): number {
  const size = Math.abs(count);
  return Math.sign(count) * (size < 4 ? size : Math.min(12, Math.floor(2 * Math.log2(size))));
}
