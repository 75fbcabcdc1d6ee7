import fc from 'fast-check';
import { LineIndex } from '../../server/src/text/lines';
import { SEEDED } from './graphs';

/** Quick and seeded, unless FUZZ_SECONDS asks for a long run from a fresh seed. */
export const FUZZ = process.env.FUZZ_SECONDS
  ? { numRuns: 1e9, interruptAfterTimeLimit: Number(process.env.FUZZ_SECONDS) * 1000 }
  : { ...SEEDED, numRuns: 100 };

// prettier-ignore
const PIECES = [
  '', '(', ')', '/', ':', '"', '#', ' ', '\t', '\n', '\n\n', '\r\n', '\r', '\u00a0', '\ufeff', '\u200b', 'e\u0301', '船', '🚣', '~e.1',
  ':ARG0 ', ':destination ', ':consist-of ', ':aspect ', 's1p', 's2w', 'x', '(x / y)', '(s1p / person)', '-', '0-0', '-1--1', '99',
  '\n# note\n', '\n# ::id 7\n', '\n# ::snt Hello\n', '\n# :: snt2\n', `\n${'#'.repeat(80)}\n`, '\n# meta-info\n',
  '\nWords: a b\n', '\n# sentence level graph:\n', '\n# alignment:\n', '\ns1r: 1-1\n', '\n# document level annotation:\n',
  '\n(s1s0 / sentence', ':temporal ((', '\n# Source File:\n', '\n<<<<<<< HEAD\n', '\n=======\n', '\n>>>>>>> b\n', '\n# Alignment\n', '__proto__', 'constructor',
];

/** What people type or paste into an annotation file, in any order. */
export const fragments = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(''));

/** An editor has no position between the two halves of a CRLF. */
export function positionIn(text: string, wanted: number) {
  const offset = text[wanted - 1] === '\r' && text[wanted] === '\n' ? wanted + 1 : wanted;
  return { ...new LineIndex(text).positionAt(offset), offset };
}
