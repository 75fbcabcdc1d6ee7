import type { Family } from '../check';
import { byteOrderMark } from './byte-order-mark';
import { extraEmptyLine } from './extra-empty-line';
import { garbledCharacter } from './garbled-character';
import { invalidLine } from './invalid-line';
import { invisibleCharacter } from './invisible-character';
import { misplacedComment } from './misplaced-comment';
import { misplacedWhiteSpace } from './misplaced-white-space';
import { missingEmptyLine } from './missing-empty-line';
import { missingHeadingAlignment } from './missing-heading-alignment';
import { missingHeadingSentenceLevel } from './missing-heading-sentence-level';
import { missingSeparator } from './missing-separator';
import { nonUnixNewline } from './non-unix-newline';
import { tooFewBlocks } from './too-few-blocks';
import { trailingWhitespace } from './trailing-whitespace';
import { unicodeNormalization } from './unicode-normalization';

export const layout: Family = {
  title: 'Layout',
  checks: [
    byteOrderMark,
    extraEmptyLine,
    garbledCharacter,
    invalidLine,
    invisibleCharacter,
    misplacedComment,
    misplacedWhiteSpace,
    missingEmptyLine,
    missingHeadingAlignment,
    missingHeadingSentenceLevel,
    missingSeparator,
    nonUnixNewline,
    tooFewBlocks,
    trailingWhitespace,
    unicodeNormalization,
  ],
};
