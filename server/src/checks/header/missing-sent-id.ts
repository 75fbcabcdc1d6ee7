import { UMR_VARIABLE } from '../../document/summary';
import type { Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import { insert } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';
import { safe, type Check } from '../check';
import { modelWith } from '../examples';
import { sentenceSpan } from '../places';

export const missingSentId: Check = {
  code: 'missing-sent-id',
  summary: 'A sentence has no "# :: snt" line.',
  reason: 'The number on that line is the one that its variables begin with.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Adds the line, with the number of the variables (safe).',
  example: modelWith('# :: snt1\n', ''),
  inSentence({ sentence }, report) {
    if (sentence.syntax.header.number || !sentence.isSentence) return;
    report(sentenceSpan(sentence), 'This sentence has no number. Give it a line such as "# :: snt1".', {
      fixes: () => numbered(sentence),
    });
  },
};

function numbered({ source, syntax: { header }, top }: Sentence): Change[] {
  const number = UMR_VARIABLE.exec(top?.variable ?? '')?.[1];
  if (!number) return [];
  const line = `# :: snt${number}`;
  const above = header.comments.findLast(({ text }) => /^#\s*(?:meta-info|::id)/.test(text)) ?? header.separator;
  const lineBreak = lineBreakOf(source);
  return [
    safe(`Add "${line}"`, above ? insert(above.end, lineBreak + line) : insert(source.search(/\S/), line + lineBreak)),
  ];
}
