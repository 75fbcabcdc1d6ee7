const BOUNDARY = 0;
const CONTINUATION = 1;
/** A word's shape is the first of these that it matches, counted from 2. */
const SHAPES = [/^\p{Ll}/u, /^\p{Lu}.*\p{Ll}/u, /^\p{Lu}.*\p{Lu}/u, /^\p{Lu}/u, /\p{N}/u, /(?:)/];

/** What uncased pieces hide, for each piece and the two boundary marks: capitals, and where words begin. */
export function pieceShapes(words: readonly string[], pieces: readonly (readonly number[])[]): number[] {
  const shapes = words.flatMap((word, index) => {
    const shape = 2 + SHAPES.findIndex((pattern) => pattern.test(word));
    return (pieces[index] ?? []).map((_, position) => (position === 0 ? shape : CONTINUATION));
  });
  return [BOUNDARY, ...shapes, BOUNDARY];
}
