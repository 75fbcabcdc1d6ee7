import { widthOf } from '../../format/width';
import type { Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import type { LabelledLine } from '../../syntax/tree';
import { replace } from '../../text/edits';
import { lineStart } from '../../text/lines';
import { review, safe } from '../check';
import { countItems } from './labels';

/** Numbers the words afresh, each number above its word where there is room. */
export function rebuiltIndex(sentence: Sentence, index: LabelledLine): Change {
  const { source, tokens } = sentence;
  let line = 'Index:';
  tokens.forEach(({ start }, at) => {
    line = `${line} `.padEnd(widthOf(source.slice(lineStart(source, start), start))) + String(at + 1);
  });
  return (countsOtherwise(sentence, index) ? review : safe)('Rebuild the Index line', replace(index, line));
}

/** Whether the old Index shows that the alignments were counted in another way, which a new one would hide. */
function countsOtherwise(sentence: Sentence, index: LabelledLine): boolean {
  const isAligned = sentence.syntax.alignments.some(({ ranges }) => ranges.some(({ first }) => first > 0));
  const words = sentence.line('Words')?.text ?? '';
  const isSplitOtherwise = [/ *\t\s*/, /\s+/].some(
    (gap) => gap.test(words) && words.split(gap).length === countItems(index.value),
  );
  return (
    isAligned &&
    (/^0\b/.test(index.value.text) || (isSplitOtherwise && countItems(index.value) !== sentence.words.length))
  );
}
