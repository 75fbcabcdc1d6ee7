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

/** Those that rearrange the graph come before those that add attributes to what is left. */
export const STAGES: readonly Stage[] = [
  renameRoles,
  renameConcepts,
  dropOpeningAnd,
  convertDegrees,
  convertDomains,
  convertModals,
  convertPronouns,
  addNumber,
  addQuotes,
  markQuestions,
  annotateEvents,
];
