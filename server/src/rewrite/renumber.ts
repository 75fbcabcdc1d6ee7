import type { Sentence } from '../graph/sentence';
import { replace, type TextEdit } from '../text/edits';

// Found in the text rather than the tree, so that variables in comments and in broken graphs follow too.
// Strings and concepts come first in the pattern, to be passed over.
const VARIABLE_NUMBER =
  /"(?:[^"\\\r\n]|\\.)*"|\/[ \t]*[^\s()]+|(?<![\p{L}\d_-])s(\d+)(?=\p{Ll}[\p{Ll}\p{M}]*\d*(?![\p{L}\d_-]))/gu;

/** Changes `# :: sntN`, and the N in each `sNx` for which `renumbered` gives another. */
export function renumber(sentence: Sentence, renumbered: (number: number) => number | undefined): TextEdit[] {
  const { source, syntax } = sentence;
  const edits: TextEdit[] = [];
  const change = (start: number, digits: string): void => {
    const number = renumbered(Number(digits));
    if (number !== undefined && number !== Number(digits))
      edits.push(replace({ start, end: start + digits.length }, `${number}`));
  };
  if (syntax.header.number) change(syntax.header.number.start, syntax.header.number.text);
  for (const { 1: digits, index } of source.slice(syntax.header.end).matchAll(VARIABLE_NUMBER)) {
    if (digits) change(syntax.header.end + index + 1, digits);
  }
  return edits;
}
