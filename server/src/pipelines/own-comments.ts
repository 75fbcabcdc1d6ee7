import { SILENCER } from '../checks/silence';
import type { Sentence } from '../graph/sentence';
import { TREE_FIELDS } from '../language/stored-tree';
import { differenceNotes } from '../proposals/difference-notes';
import { leftOutWords } from '../proposals/left-out';
import { readNote } from '../proposals/note-format';
import { readRelationNotes } from '../proposals/relation-proposal';
import { confirmations, relationStatusLine } from '../proposals/relation-status';
import { addedLine, statusLine } from '../proposals/status';
import { Revision } from '../rewrite/change';
import { removeItem } from '../rewrite/layout';
import { commentsOf, noteLines } from '../rewrite/note-lines';
import { replace, type TextEdit } from '../text/edits';
import type { Span } from '../text/span';

/** The brackets are those of other tools' fields of the same names, which hold JSON or a phrase structure. */
const OWN_FIELD = new RegExp(`^#\\s*::(?:decided|${TREE_FIELDS.join('|')}) (?!\\["|\\(\\S)(?!.*\\s::\\w)`);
const SILENCING = new RegExp(`#[ \\t]*${SILENCER}\\b.*?(?:\\s--(?<reason>.*))?$`);

/** Removes every comment that this tool writes. One that only begins alike, as `# status: ask Ana` does, stays. */
export function removeOwnComments(sentence: Sentence): readonly TextEdit[] {
  const revision = new Revision(sentence);
  // One at a time, since the edits that remove two neighbours can overlap.
  for (let edit; (edit = nextRemoval(revision.sentence));) revision.apply([edit]);
  return revision.edits;
}

function nextRemoval(sentence: Sentence): TextEdit | undefined {
  const comment = ownComment(sentence);
  if (comment) return removeItem(sentence, comment);
  const silencer = commentsOf(sentence).find(({ text }) => SILENCING.test(text));
  if (!silencer) return undefined;
  // What stands before it, and the reason after it, are the annotator's words.
  const { index, groups } = SILENCING.exec(silencer.text)!;
  const reason = groups!.reason?.trim();
  const kept = (silencer.text.slice(0, index) + (reason ? `# Note: ${reason}` : '')).trimEnd();
  return /[^#\s]/.test(kept) ? replace(silencer, kept) : removeItem(sentence, silencer);
}

function ownComment(sentence: Sentence): Span | undefined {
  const line =
    statusLine(sentence) ??
    relationStatusLine(sentence) ??
    addedLine(sentence) ??
    confirmations(sentence)[0] ??
    noteLines(sentence).find((each) => readNote(sentence, each)) ??
    readRelationNotes(sentence)[0] ??
    leftOutWords(sentence)[0] ??
    differenceNotes(sentence)[0];
  return line?.comment ?? commentsOf(sentence).find(({ text }) => OWN_FIELD.test(text));
}
