const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/u;
const TAB_STOP = 4;

/** The number of columns that the text takes up in an editor, from the start of a line. */
export function widthOf(text: string): number {
  return columnAfter(text, 0);
}

export function columnAfter(text: string, from: number): number {
  if (/^[ -\u02ff]*$/.test(text)) return from + text.length;
  let width = from;
  for (const character of text.normalize()) {
    if (character === '\t') width += TAB_STOP - (width % TAB_STOP);
    else if (!ZERO_WIDTH.test(character)) width += DOUBLE_WIDTH.test(character) ? 2 : 1;
  }
  return width;
}
