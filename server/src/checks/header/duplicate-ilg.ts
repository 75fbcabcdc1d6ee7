import { removeItem } from '../../rewrite/layout';
import { safe, type Check } from '../check';
import { modelWith } from '../examples';

export const duplicateIlg: Check = {
  code: 'duplicate-ilg',
  summary: 'A header has two lines with the same label.',
  reason: 'Tools differ in which of them they use.',
  level: 'warning',
  dialect: 'umr',
  fix: 'Removes the second, if they are the same (safe).',
  example: modelWith('Words: Dogs', 'Words: Dogs\nWords: Dogs'),
  inSentence({ sentence }, report) {
    const { lines } = sentence.syntax.header;
    if (!sentence.isSentence) return;
    const firsts = new Map(lines.toReversed().map((line) => [line.label.text, line]));
    for (const line of lines) {
      const first = firsts.get(line.label.text)!;
      if (first === line) continue;
      report(line.label, `This sentence already has a "${line.label.text}:" line.`, {
        related: [{ span: first.label, message: 'The first line' }],
        fixes: () =>
          first.value.text === line.value.text ? [safe('Remove the line', removeItem(sentence, line))] : [],
      });
    }
  },
};
