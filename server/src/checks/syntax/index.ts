import type { Family } from '../check';
import { extraClosingBracket } from './extra-closing-bracket';
import { extraOpeningBracket } from './extra-opening-bracket';
import { invalidAlignment } from './invalid-alignment';
import { invalidDocumentLevel } from './invalid-document-level';
import { invalidSentenceLevel } from './invalid-sentence-level';
import { mergeConflict } from './merge-conflict';
import { missingClosingBracket } from './missing-closing-bracket';
import { missingConceptString } from './missing-concept-string';
import { missingNodeDefinition } from './missing-node-definition';
import { missingOpeningBracket } from './missing-opening-bracket';
import { missingRole } from './missing-role';
import { missingSlash } from './missing-slash';
import { missingVariable } from './missing-variable';
import { nestingLimit } from './nesting-limit';
import { prematureClosingBracket } from './premature-closing-bracket';
import { tooManyBlocks } from './too-many-blocks';
import { unclosedString } from './unclosed-string';

export const syntax: Family = {
  title: 'Brackets and notation',
  checks: [
    extraClosingBracket,
    extraOpeningBracket,
    invalidAlignment,
    invalidDocumentLevel,
    invalidSentenceLevel,
    mergeConflict,
    missingClosingBracket,
    missingConceptString,
    missingNodeDefinition,
    missingOpeningBracket,
    missingRole,
    missingSlash,
    missingVariable,
    nestingLimit,
    prematureClosingBracket,
    tooManyBlocks,
    unclosedString,
  ],
};
