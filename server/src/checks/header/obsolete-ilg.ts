import { replace } from '../../text/edits';
import { safe, type Check } from '../check';
import { currentLabel, isStandardLabel, oldLabelOf } from './labels';
import type { Span } from '../../text/span';

export const obsoleteIlg: Check = {
  code: 'obsolete-ilg',
  summary: 'A gloss line has a label that the file format has replaced.',
  reason: 'Tools know the standard labels, with the language as a code in brackets.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Writes the standard label (safe).',
  covers: { 'invalid-line': 'The labels of the UMR 3.0 release are known, and have a safe fix.' },
  example: {
    wrong: '# :: snt1\nTranslation(English): Dogs bark.',
    right: '# :: snt1\nSentence Gloss (en): Dogs bark.',
  },
  inSentence({ sentence }, report) {
    const { source, syntax } = sentence;
    const reportOld = (span: Span, label: string): void =>
      report(span, `This line should begin with "${label}:".`, {
        fixes: () => [safe(`Change to "${label}:"`, replace(span, `${label}:`))],
      });
    if (!sentence.isSentence) return;
    for (const line of [...syntax.header.lines, ...syntax.header.strays]) {
      const label = 'label' in line ? line.label : undefined;
      if (label && isStandardLabel(label.text)) continue;
      if (label && isStandardLabel(currentLabel(label.text))) {
        reportOld({ start: label.start, end: label.end + 1 }, currentLabel(label.text));
        continue;
      }
      const old = oldLabelOf({ start: line.start, end: line.end, text: source.slice(line.start, line.end) });
      if (old && isStandardLabel(currentLabel(old.text))) reportOld(old, currentLabel(old.text));
    }
  },
};
