import { replace } from '../../text/edits';
import type { Check } from '../check';
import { lineAt } from '../places';

export const nonUnixNewline: Check = {
  code: 'non-unix-newline',
  summary: 'Lines end in the Windows way, with CR LF.',
  reason: 'The file format asks for LF alone.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Changes the line ends to LF (safe).',
  example: { wrong: '(s1d / dog)\r\n', right: '(s1d / dog)\n' },
  inSentence({ sentence: { source } }, report) {
    const first = source.indexOf('\r');
    if (first < 0) return;
    report(lineAt(source, first), 'The lines of this sentence end with CR LF. Save the file with LF line ends.', {
      fixes: () => {
        const spans = Array.from(source.matchAll(/\r\n?/g), ({ index, 0: old }) => ({
          start: index,
          end: index + old.length,
        }));
        return [
          { title: 'Change the line ends to LF', safety: 'safe', edits: spans.map((span) => replace(span, '\n')) },
        ];
      },
    });
  },
};
