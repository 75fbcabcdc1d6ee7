import { alignedWords } from '../../graph/nodes';
import { printRanges } from '../../syntax/print';
import { replace } from '../../text/edits';
import { review, type Check } from '../check';
import { withAlignment } from '../examples';
import { wordCount } from '../header/labels';
import { counted } from '../../text/wording';

export const invalidTokenIndex: Check = {
  code: 'invalid-token-index',
  summary: 'An alignment counts past the last word.',
  reason: 'The number is mistyped, or the words have changed since.',
  level: 'error',
  fix: 'Drops the words that do not exist.',
  example: { wrong: withAlignment('s1b: 3-3', 's1d: 1-1'), right: withAlignment('s1b: 0-0', 's1d: 1-1') },
  inSentence({ sentence }, report) {
    const lines = sentence.syntax.alignments;
    if (!lines.length) return;
    const count = wordCount(sentence);
    for (const line of count ? lines : []) {
      if (line.ranges.every(({ first, last }) => first <= count && last <= count)) continue;
      report(line.value, `${line.value.text} is past the end: the sentence has ${counted(count, 'word')}.`, {
        fixes: () => {
          const node = sentence.variables.get(sentence.nameOf(line.variable));
          const ranges = printRanges(node ? alignedWords(sentence, node) : []);
          return [review(`Change to ${ranges}`, replace(line.value, ranges))];
        },
      });
    }
  },
};
