import { keepDecision } from '../review-list';
import type { Command } from './command';
import { CONVERT_COMMANDS } from './convert';
import { fixAll } from './fix-all';
import { LINK_COMMANDS } from './links';
import { REARRANGEMENTS } from './rearrange';
import { ROLE_COMMANDS } from './roles';
import { SENTENCE_COMMANDS } from './sentences';
import { SKELETON_COMMANDS } from './skeleton';
import { WORD_COMMANDS } from './words';

export const COMMANDS: readonly Command[] = [
  ...SKELETON_COMMANDS,
  ...ROLE_COMMANDS,
  ...CONVERT_COMMANDS,
  keepDecision,
  ...REARRANGEMENTS,
  ...WORD_COMMANDS,
  ...LINK_COMMANDS,
  ...SENTENCE_COMMANDS,
  fixAll,
];
