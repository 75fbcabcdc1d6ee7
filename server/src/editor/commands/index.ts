import type { Command } from './command';
import { CONVERT_COMMANDS } from './convert';
import { DOCUMENT_GRAPH_COMMANDS } from './document-graph';
import { draftAll } from './draft';
import { exportFinished } from './export';
import { fixAll } from './fix-all';
import { LINK_COMMANDS } from './links';
import { NEXT_DECISION_COMMANDS } from './next-decision';
import { REARRANGEMENTS } from './rearrange';
import { REVIEW_COMMANDS } from './review';
import { ROLE_COMMANDS } from './roles';
import { SENTENCE_COMMANDS } from './sentences';
import { suggestSkeleton } from './skeleton';
import { WORD_COMMANDS } from './words';

export const COMMANDS: readonly Command[] = [
  suggestSkeleton,
  draftAll,
  ...ROLE_COMMANDS,
  ...NEXT_DECISION_COMMANDS,
  ...CONVERT_COMMANDS,
  ...REVIEW_COMMANDS,
  ...REARRANGEMENTS,
  ...WORD_COMMANDS,
  ...LINK_COMMANDS,
  ...DOCUMENT_GRAPH_COMMANDS,
  ...SENTENCE_COMMANDS,
  fixAll,
  exportFinished,
];
