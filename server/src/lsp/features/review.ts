import { reviewList } from '../../editor/review-list';
import { answerStep, reviewState } from '../../editor/review-mode';
import { Refusal } from '../../text/refusal';
import type { Session } from '../session';
import { ProtocolUi } from '../ui';

export function serveReview(session: Session): void {
  session.onRequest('umr/review', ({ uri }) => {
    const file = session.documents.get(uri);
    return file ? reviewList(file.document) : null;
  });

  session.onRequest('umr/reviewStep', ({ uri, position, skipped }) => {
    const file = session.documents.get(uri);
    return file ? { ...reviewState(file.document, position, new Set(skipped)), version: file.version } : null;
  });

  session.onRequest('umr/reviewAnswer', async ({ uri, version, key, answer }) => {
    const file = session.documents.get(uri);
    if (file?.version !== version) throw new Refusal('The file changed just then, so nothing has been decided.');
    const { title, edits } = answerStep(file.document, key, answer);
    await new ProtocolUi(session, file).apply(title, edits);
    return null;
  });
}
