import { widthOf } from '../../format/width';
import type { Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import type { LabelledLine } from '../../syntax/tree';
import { replace } from '../../text/edits';
import { lineStart } from '../../text/lines';
import { safe } from '../check';

/** Numbers the words afresh, each number above its word where there is room. */
export function rebuiltIndex({ source, tokens }: Sentence, index: LabelledLine): Change {
  let line = 'Index:';
  tokens.forEach(({ start }, at) => {
    line = `${line} `.padEnd(widthOf(source.slice(lineStart(source, start), start))) + String(at + 1);
  });
  return safe('Rebuild the Index line', replace(index, line));
}
