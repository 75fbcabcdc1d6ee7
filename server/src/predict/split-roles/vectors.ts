const WIDTH = 384;

/** The vector scaled to length 1. Zeros stand in for a word that is not there. */
export function unitVector(vector: Float32Array = new Float32Array(WIDTH)): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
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
