import { safe, type Check } from '../check';
import { modelWith } from '../examples';
import { lineAt } from '../places';
import { mended, wrongGaps } from './blank-lines';

export const missingEmptyLine: Check = {
  code: 'missing-empty-line',
  summary: 'A block or sentence lacks the blank lines that end it.',
  reason:
    'Other tools would run it together with the next one. The default profile waits until the sentence has a document graph.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Adds them (safe).',
  example: modelWith('(s1d / dog)\n', '(s1d / dog)'),
  inSentence({ sentence, strict }, report) {
    const { source, syntax } = sentence;
    const { graph, document } = syntax.sections;
    for (const gap of wrongGaps(sentence)) {
      if (gap.found > gap.wanted) continue;
      const message = gap.wanted > 2 ? 'A sentence ends with two blank lines.' : 'A block ends with a blank line.';
      // Whoever fills in a new sentence types on the blank line under each heading.
      const isBeingFilled =
        !!graph && !!document && !syntax.document && graph.body.start < gap.start && gap.start < document.start;
      const isQuiet = !strict && isBeingFilled;
      report(lineAt(source, gap.start), message, {
        isQuiet,
        fixes: () => [safe('Add the blank line', mended(source, gap))],
      });
    }
  },
};
