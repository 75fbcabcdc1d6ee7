import { integers, outputRows, type Inference, type Tensors } from './inference';
import { END_PIECE, START_PIECE } from './pieces';
import { pieceShapes } from './shapes';

/** The encoders read 512 pieces, two of them boundary marks. */
export const WINDOW_PIECES = 510;
/** Words at either edge of a window that are there only as context. */
const MARGIN_WORDS = 16;

/**
 * A word-level encoder's inputs, all 32-bit integers: `pieces` and `shapes` with the boundary marks, and the positions
 * of each word's `first` and `last` piece.
 *
 * A run holds one sentence. An int8 model scales by the largest value in the run, so a batch would make a sentence's
 * result depend on its companions.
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

/** One row for each word from an encoder's `output`. Text of any length is read in overlapping windows. */
export async function encodeWords(
  inference: Inference,
  model: string,
  words: readonly string[],
  output = 'vectors',
): Promise<Float32Array[]> {
  const pieces = await inference.pieces(words);
  const rows: Float32Array[] = [];
  while (rows.length < words.length) {
    const start = Math.max(0, rows.length - MARGIN_WORDS);
    const end = windowEnd(pieces, start);
    const outputs = await inference.run(model, encoderInputs(words.slice(start, end), pieces.slice(start, end)));
    const keptEnd = end === words.length ? end : end - MARGIN_WORDS;
    rows.push(...outputRows(outputs, output).slice(rows.length - start, keptEnd - start));
  }
  return rows;
}

function windowEnd(pieces: readonly (readonly number[])[], start: number): number {
  let size = 0;
  for (let end = start; end < pieces.length; end++) {
    size += pieces[end]?.length ?? 0;
    if (size > WINDOW_PIECES) return end;
  }
  return pieces.length;
}
