import type { Family } from '../check';
import { cycle } from './cycle';
import { duplicateEdge } from './duplicate-edge';
import { oldSpelling } from './old-spelling';
import { repeatedRelation } from './repeated-relation';
import { skippedOpRelation } from './skipped-op-relation';
import { unexpectedValue } from './unexpected-value';
import { unknownRelation } from './unknown-relation';
import { unreadableValue } from './unreadable-value';
import { valueWrongChars } from './value-wrong-chars';

export const roles: Family = {
  title: 'Roles and values',
  checks: [
    cycle,
    duplicateEdge,
    oldSpelling,
    repeatedRelation,
    skippedOpRelation,
    unexpectedValue,
    unknownRelation,
    unreadableValue,
    valueWrongChars,
  ],
};
