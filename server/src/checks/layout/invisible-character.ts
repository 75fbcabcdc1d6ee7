import { variableMentions } from '../../rewrite/variables';
import { replace } from '../../text/edits';
import type { Span } from '../../text/span';
import { review, type Check } from '../check';

// Joiners and direction marks are left out, as several scripts need them.
// eslint-disable-next-line no-control-regex -- control characters are among those sought
const INVISIBLE = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\x85\xa0\xad\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\ufeff]+/g;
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
  reason:
    'Such characters come in with pasted text. They make two names differ that look the same. The strict profile has an error for those that the official validator takes for a space, in the header too.',
  level: 'warning',
  strictLevel: 'error',
  fix: 'Removes it, or puts a hyphen or a plain space in place of a special space.',
  example: { wrong: '(s1i / ice\xa0cream)', right: '(s1i / ice-cream)' },
  inSentence({ sentence, strict }, report) {
    const { source, syntax } = sentence;
    UNUSUAL.lastIndex = strict ? 1 : Math.max(syntax.header.end, 1);
    if (!UNUSUAL.test(source)) return;
    INVISIBLE.lastIndex = UNUSUAL.lastIndex - 1;
    for (const match of source.matchAll(INVISIBLE)) {
      const span = { start: match.index, end: match.index + match[0].length };
      const holds = ({ start, end }: typeof span): boolean => start <= span.start && span.end <= end;
      if (syntax.comments.some(holds) || syntax.header.comments.some(holds)) continue;
      const isInString = sentence.edges.some(({ value, branch }) => value?.[0] === '"' && holds(branch.target!));
      const isSpace = /[\s\x85]/.test(match[0]) && !isInString;
      if (!isSpace && span.start < syntax.header.end) continue;
      const character = match[0][0]!;
      const name =
        NAMES[character] ?? `the character U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
      report(span, `There is ${name} here, which cannot be seen.`, {
        atMost: isSpace ? undefined : 'warning',
        fixes: () => {
          const removal = review('Remove it', replace(span, ''));
          const space = review('Change to a plain space', replace(span, ' '.repeat(match[0].length)));
          if (!/\p{Zs}/u.test(character)) return [removal];
          const isInside = (atom: Span | undefined): boolean =>
            !!atom && atom.start < span.start && span.end < atom.end;
          const isInConcept = sentence.nodes.some(({ tree }) => isInside(tree.concept));
          if (isInConcept) return [review('Change to a hyphen', replace(span, '-')), removal];
          // A plain space would cut a variable, a role or a value without quotes in two.
          const atoms = [...variableMentions(sentence), ...sentence.edges.map(({ branch }) => branch.role)];
          return atoms.some((atom) => isInside(atom) && atom.text[0] !== '"') ? [removal, space] : [space];
        },
      });
    }
  },
};
