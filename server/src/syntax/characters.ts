import type { Span } from '../text/span';

/** Character codes. The bundler writes the numbers of an enum in place, which matters in loops over every character. */
export const enum Code {
  End = -1,
  Space = 32,
  Quote = 34,
  Hash = 35,
  Open = 40,
  Close = 41,
  Hyphen = 45,
  Slash = 47,
  Zero = 48,
  Colon = 58,
  Backslash = 92,
  Tilde = 126,
  NoBreakSpace = 0xa0,
  WideSpace = 0x3000,
  ByteOrderMark = 0xfeff,
}

export function codeAt(text: string, offset: number): Code {
  return text.charCodeAt(offset);
}

let bytes = Buffer.alloc(0);
let codes = new Uint16Array(0);

/**
 * The codes of a span, at their offsets in the text, with a 0 after them. They hold until the next call.
 * A block is a slice of its file, and reading a slice character by character is slow.
 */
export function codesOf(text: string, { start, end }: Span): ArrayLike<Code> {
  if (codes.length <= end) {
    codes = new Uint16Array(2 * end + 1);
    bytes = Buffer.from(codes.buffer);
  }
  bytes.write(text.slice(start, end), 2 * start, 'utf16le');
  codes[end] = 0;
  return codes;
}
