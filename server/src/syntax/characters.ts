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
