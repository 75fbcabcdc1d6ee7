import type { Check } from '../check';
import { counted } from '../../text/wording';
import { indexFixes } from './index-line';
import { countItems, currentLabel, wordCount } from './labels';

export const wordGlossMismatch: Check = {
  code: 'word-gloss-mismatch',
  summary: 'The Index line or a line of word glosses has more or fewer items than there are words.',
  reason: 'Each item belongs to the word at the same position. The default profile looks at the Index line only.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Rebuilds an Index line, and shifts the alignments past the words that were added or deleted. It is safe only while nothing is aligned.',
  example: { wrong: 'Index: 1\nWords: Dogs bark', right: 'Index: 1    2\nWords: Dogs bark' },
  inSentence({ sentence, strict }, report) {
    const words = sentence.line('Words');
    if (!words?.text) return;
    for (const line of sentence.syntax.header.lines) {
      const isIndex = line.label.text === 'Index';
      if (!isIndex && !(strict && currentLabel(line.label.text).startsWith('Word Gloss'))) continue;
      const [found, wanted] = [countItems(line.value), wordCount(sentence)];
      if (found === wanted) continue;
      const hint = words.text.includes('\u00a0') ? ' A no-break space does not divide words.' : '';
      report(
        line.label,
        `This line has ${counted(found, 'item')}, but the sentence has ${counted(wanted, 'word')}.${hint}`,
        {
          fixes: () => (isIndex ? indexFixes(sentence, line) : []),
        },
      );
    }
  },
};
