import type { Check } from '../check';

export const garbledCharacter: Check = {
  code: 'garbled-character',
  summary: 'The text has the sign that an editor shows for bytes that it cannot read.',
  reason: 'The file is probably not UTF-8. Saving it as it is shown would lose those letters for good.',
  level: 'warning',
  example: { wrong: '(s1c / caf\ufffd)', right: '(s1c / café)' },
  inSentence({ sentence: { source } }, report) {
    const start = source.indexOf('\ufffd');
    if (start < 0) return;
    const message =
      'A character here could not be read as UTF-8. Before you save, reopen the file in its own encoding, and then save it as UTF-8.';
    report({ start, end: start + 1 }, message);
  },
};
