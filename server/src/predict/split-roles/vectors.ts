import { LRUCache } from 'lru-cache';
import { encodeWords } from '../../language/encoder';
import type { Inference } from '../../language/inference';

const ENCODER = 'sentence-encoder';
export const WIDTH = 384;
/** Stands in for a word or a sentence that is not there. */
export const NO_VECTOR = new Float32Array(WIDTH);

const conceptCaches = new WeakMap<Inference, LRUCache<string, Float32Array>>();

/** A unit vector for each word, in its context. */
export async function wordVectors(inference: Inference, words: readonly string[]): Promise<Float32Array[]> {
  return (await encodeWords(inference, ENCODER, words)).map((vector) => direction([vector]));
}

/** The unit vector of a lemma such as `take-away`, out of context. */
export async function conceptVector(inference: Inference, lemma: string): Promise<Float32Array> {
  const cache = conceptCaches.get(inference) ?? new LRUCache<string, Float32Array>({ max: 4096 });
  conceptCaches.set(inference, cache);
  const vector = cache.get(lemma) ?? direction(await encodeWords(inference, ENCODER, lemma.match(/[^-]+/g) ?? []));
  cache.set(lemma, vector);
  return vector;
}

/** The mean of some vectors, scaled to length 1. */
export function direction(vectors: readonly Float32Array[]): Float32Array {
  const sum = new Float32Array(WIDTH);
  for (const vector of vectors) for (let at = 0; at < WIDTH; at++) sum[at] = (sum[at] ?? 0) + (vector[at] ?? 0);
  const length = Math.sqrt(dot(sum, sum)) || 1;
  return sum.map((value) => value / length);
}

export function dot(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
}

export function joinVectors(parts: readonly ArrayLike<number>[]): Float32Array {
  const joined = new Float32Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
