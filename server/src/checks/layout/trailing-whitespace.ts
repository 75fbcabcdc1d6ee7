import { remove } from '../../text/edits';
import { safe, type Check } from '../check';
import { modelWith } from '../examples';

const LAST_SPACE = /[ \t\xa0\u3000]$/gm;

export const trailingWhitespace: Check = {
  code: 'trailing-whitespace',
  summary: 'A line ends with spaces or tabs.',
  reason: 'They cannot be seen, but they show up as differences between versions of a file.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  fix: 'Removes them (safe).',
  example: modelWith('s1d: 1-1', 's1d: 1-1  '),
  inSentence({ sentence: { source } }, report) {
    for (LAST_SPACE.lastIndex = 0; LAST_SPACE.test(source);) {
      const span = { start: LAST_SPACE.lastIndex - 1, end: LAST_SPACE.lastIndex };
      while (/[ \t\xa0\u3000]/.test(source[span.start - 1] ?? '')) span.start--;
      report(span, 'This line ends with white space.', { fixes: () => [safe('Remove the white space', remove(span))] });
    }
  },
};
