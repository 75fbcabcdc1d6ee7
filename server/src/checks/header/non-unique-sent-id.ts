import type { Block } from '../../document/block';
import { labelOf } from '../../document/variable-index';
import type { Span } from '../../text/span';
import type { Check } from '../check';

export const nonUniqueSentId: Check = {
  code: 'non-unique-sent-id',
  summary: 'Two sentences of a file have the same number, or two AMRs the same id.',
  reason: 'Relations, scores and conversion all tell sentences apart by it.',
  level: 'error',
  example: {
    wrong: '# :: snt1\n(s1d / dog)\n\n# :: snt1\n(s1c / cat)',
    right: '# :: snt1\n(s1d / dog)\n\n# :: snt2\n(s2c / cat)',
  },
  acrossSentences({ block, index }, report) {
    const label = labelOf(block);
    const earlier = label === undefined ? undefined : index.labelled.next(label, block, -1);
    if (!earlier) return;
    const isUmr = block.dialect === 'umr';
    report(labelSpan(block), `An earlier sentence has ${isUmr ? 'the number' : 'the id'} ${label} too.`, {
      related: [{ block: earlier, span: labelSpan(earlier), message: 'The earlier sentence' }],
      atMost: isUmr ? undefined : 'warning',
    });
  },
};

/** Found without reading the block, as two files that were joined make this a fault of every sentence. */
function labelSpan({ text, dialect }: Block): Span {
  const match = (dialect === 'umr' ? /::[ \t]*snt\d+/ : /::[ \t]?(?:sent_)?id\b[ \t=]*\S+/).exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : { start: 0, end: 0 };
}
