import { renameConcepts } from './concepts';
import { convertDegrees } from './degree';
import { annotateEvents } from './events';
import { convertModals } from './modals';
import { addNumber } from './number';
import { dropOpeningAnd } from './openers';
import { convertDomains } from './predication';
import { convertPronouns } from './pronouns';
import { renameRoles } from './roles';
import { addQuotes, markQuestions } from './speech';
import type { Stage } from './stage';

/** These rename, add and remove nodes. What one does can give another more to do. */
export const GRAPH_STAGES: readonly Stage[] = [
  renameRoles,
  renameConcepts,
  dropOpeningAnd,
  convertDegrees,
  convertDomains,
  convertModals,
  convertPronouns,
];

/** These only add attributes, so they come last. */
export const ATTRIBUTE_STAGES: readonly Stage[] = [addNumber, addQuotes, markQuestions, annotateEvents];

export const STAGES: readonly Stage[] = [...GRAPH_STAGES, ...ATTRIBUTE_STAGES];
