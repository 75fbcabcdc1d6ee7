import { remove } from '../../text/edits';
import { safe, type Check } from '../check';
import { modelWith } from '../examples';
import { untidyLineEnds } from './line-ends';

const SPACE = /[^\S\r\n\ufeff]|\x85/;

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
  inSentence({ sentence }, report) {
    const { source } = sentence;
    const ends = untidyLineEnds(sentence).map((next) => next - (source[next - 2] === '\r' ? 2 : 1));
    for (const end of [...ends, source.length]) {
      const span = { start: end, end };
      while (SPACE.test(source[span.start - 1] ?? '')) span.start--;
      if (span.start === end) continue;
      report(span, 'This line ends with white space.', { fixes: () => [safe('Remove the white space', remove(span))] });
    }
  },
};
