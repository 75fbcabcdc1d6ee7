import { SEPARATOR } from '../../syntax/print';
import { insert, replace } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';
import { safe, type Check } from '../check';
import { modelWith } from '../examples';
import { sentenceSpan } from '../places';

export const missingSeparator: Check = {
  code: 'missing-separator',
  summary: 'A sentence does not begin with a line of 80 hash signs.',
  reason: 'The file format asks for it, and scripts split files at it.',
  level: 'info',
  strictLevel: 'warning',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Writes the line (safe).',
  example: modelWith(`${SEPARATOR}\n`, ''),
  inSentence({ sentence }, report) {
    const { source, syntax } = sentence;
    const { separator, number } = syntax.header;
    // Without a number this may be the second half of the sentence before, which a separator would cut off for good.
    if (separator?.text === SEPARATOR || !number) return;
    const edit = separator
      ? replace(separator, SEPARATOR)
      : insert(source.search(/\S/), SEPARATOR + lineBreakOf(source));
    report(separator ?? sentenceSpan(sentence), 'A sentence begins with a line of exactly 80 # signs.', {
      fixes: () => [safe('Write the line of # signs', edit)],
    });
  },
};
