import { WordFollower } from '../../editor/word-follower';
import type { Session } from '../session';
import { toWorkspaceEdit, type OpenDocument } from '../translate';

/** Shifts alignments as words are edited, in editors that turn an edit down when the user has typed on. */
export function serveWordEdits(session: Session): void {
  const followers = new WeakMap<OpenDocument, WordFollower>();
  session.documents.onDidOpen(({ document: file }) => followers.set(file, new WordFollower(file.document)));
  session.documents.onDidChangeContent(({ document: file }) => {
    const { applyEdit, workspaceEdit } = session.capabilities.workspace ?? {};
    const edits = applyEdit && workspaceEdit?.documentChanges ? followers.get(file)?.pending() : undefined;
    if (!edits?.size) return;
    const edit = toWorkspaceEdit(file, edits, session.capabilities);
    // If it is turned down, the change that got in first brings it up again, and the Index has a finding meanwhile.
    session.connection.workspace.applyEdit({ label: 'Shift the alignments', edit }).catch(() => undefined);
  });
}
