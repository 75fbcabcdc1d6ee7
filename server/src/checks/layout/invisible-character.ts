import { replace } from '../../text/edits';
import { review, type Check } from '../check';

// Joiners and direction marks are left out, as several scripts need them.
// eslint-disable-next-line no-control-regex -- control characters are among those sought
const INVISIBLE = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\xa0\xad\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\ufeff]+/g;
/** A coarser class, which passes over ordinary text several times faster. */
const UNUSUAL = /[^\n -~\xae-\u1fff\u2061-\ufefe]/g;
const NAMES: Record<string, string> = {
  '\xa0': 'a no-break space',
  '\xad': 'a soft hyphen',
  '\u200b': 'a zero-width space',
  '\u202f': 'a narrow no-break space',
  '\u2060': 'a word joiner',
  '\ufeff': 'a byte-order mark',
};

export const invisibleCharacter: Check = {
  code: 'invisible-character',
  summary: 'The annotation holds a character that cannot be seen.',
  reason: 'Such characters come in with pasted text. They make two names differ that look the same.',
  level: 'warning',
  fix: 'Removes it, or puts a hyphen or a plain space in place of a special space.',
  example: { wrong: '(s1i / ice\xa0cream)', right: '(s1i / ice-cream)' },
  inSentence({ sentence }, report) {
    const { source, syntax } = sentence;
    UNUSUAL.lastIndex = Math.max(syntax.header.end, 1);
    if (!UNUSUAL.test(source)) return;
    INVISIBLE.lastIndex = UNUSUAL.lastIndex - 1;
    for (let match = INVISIBLE.exec(source); match; match = INVISIBLE.exec(source)) {
      const span = { start: match.index, end: INVISIBLE.lastIndex };
      const holds = ({ start, end }: typeof span): boolean => start <= span.start && span.end <= end;
      if (syntax.comments.some(holds)) continue;
      const character = match[0][0]!;
      const name =
        NAMES[character] ?? `the character U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
      const isInConcept = sentence.nodes.some(({ tree }) => tree.concept && holds(tree.concept));
      const fix = !/\p{Zs}/u.test(character)
        ? review('Remove it', replace(span, ''))
        : isInConcept
          ? review('Change to a hyphen', replace(span, '-'))
          : review('Change to a plain space', replace(span, ' '.repeat(match[0].length)));
      report(span, `There is ${name} here, which cannot be seen.`, { fixes: () => [fix] });
    }
  },
};
