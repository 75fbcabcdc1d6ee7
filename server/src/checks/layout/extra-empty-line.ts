import { nextLineStart } from '../../text/lines';
import { safe, type Check } from '../check';
import { modelWith } from '../examples';
import { mended, wrongGaps } from './blank-lines';

export const extraEmptyLine: Check = {
  code: 'extra-empty-line',
  summary: 'There are more blank lines than the file format has.',
  reason: 'Other tools take one blank line as the end of a block, and two as the end of a sentence.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Removes them (safe).',
  example: modelWith('(s1d / dog)', '(s1d / dog)\n'),
  inSentence({ sentence }, report) {
    const { source } = sentence;
    for (const gap of wrongGaps(sentence)) {
      if (gap.found < gap.wanted) continue;
      const start = gap.wanted ? nextLineStart(source, gap.start) : gap.start;
      report(
        { start, end: gap.end },
        'A block ends with one blank line and a sentence with two. Here there are more.',
        {
          fixes: () => [safe('Remove the extra blank lines', mended(source, gap))],
        },
      );
    }
  },
};
