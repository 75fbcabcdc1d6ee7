import type { Sentence } from '../graph/sentence';
import { removeAlignments } from '../rewrite/alignment';
import { Revision } from '../rewrite/change';
import { removeItem } from '../rewrite/layout';
import { removeRelations } from '../rewrite/relations';
import type { TextEdit } from '../text/edits';
import { reviewNotes } from './notes';
import { hasDraftedRelations } from './relation-status';
import { acceptRelations, forgetRelationStatus } from './relation-verdicts';
import { setStatus, statusOf } from './status';

/** Keeps every guess that is still open, and makes the sentence the annotator's own. */
export function acceptSentence(sentence: Sentence): readonly TextEdit[] {
  const revision = withoutNotes(sentence);
  revision.apply(acceptRelations(revision.sentence));
  // A hand-made graph under a drafted document graph needs no status.
  const isHandMade = !statusOf(sentence) && hasDraftedRelations(sentence);
  return revision.apply(isHandMade ? [] : setStatus(revision.sentence, 'accepted')).edits;
}

/** Takes the graph out, with all that mentions it in this block. The status keeps it from being drafted again. */
export function rejectDraft(sentence: Sentence): readonly TextEdit[] {
  const revision = withoutNotes(sentence);
  const variables = new Set(sentence.variables.keys());
  revision.apply(setStatus(revision.sentence, 'rejected'));
  revision.apply(forgetRelationStatus(revision.sentence));
  revision.apply(removeAlignments(revision.sentence, variables));
  revision.apply(removeRelations(revision.sentence, variables));
  return revision.apply([removeItem(revision.sentence, revision.sentence.top!.tree)]).edits;
}

export function withoutNotes(sentence: Sentence): Revision {
  return new Revision(sentence).apply(reviewNotes(sentence).map(({ comment }) => removeItem(sentence, comment)));
}
