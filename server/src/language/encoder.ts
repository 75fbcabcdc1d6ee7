import { integers, type Tensors } from './inference';
import { END_PIECE, START_PIECE } from './pieces';
import { pieceShapes } from './shapes';

/** The encoders read 512 pieces, two of them boundary marks. */
export const MAX_PIECES = 510;

/**
 * A word-level encoder's inputs, all 32-bit integers: `pieces` and `shapes` with the boundary marks, and the positions
 * of each word's `first` and `last` piece.
 */
export function encoderInputs(words: readonly string[], pieces: readonly (readonly number[])[]): Tensors {
  let position = 0;
  const last = pieces.map((word) => (position += word.length));
  return {
    pieces: integers([START_PIECE, ...pieces.flat(), END_PIECE]),
    shapes: integers(pieceShapes(words, pieces)),
    first: integers([0, ...last].slice(0, -1).map((end) => end + 1)),
    last: integers(last),
  };
}
