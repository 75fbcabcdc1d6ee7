import { reviewList } from '../../editor/review-list';
import { answerStep, reviewState, stepOf } from '../../editor/review-mode';
import { Refusal } from '../../text/refusal';
import type { Session } from '../session';
import { ProtocolUi } from '../ui';

export function serveReview(session: Session): void {
  session.onRequest('umr/review', ({ uri }) => {
    const file = session.documents.get(uri);
    return file ? reviewList(file.document) : null;
  });

  session.onRequest('umr/reviewStep', async ({ uri, position, skipped }) => {
    const file = session.documents.get(uri);
    return file ? { version: file.version, ...(await reviewState(file, position, new Set(skipped))) } : null;
  });

  session.onRequest('umr/reviewStepByKey', async ({ uri, key }) => {
    const file = session.documents.get(uri);
    return file ? { version: file.version, step: await stepOf(file, key) } : null;
  });

  session.onRequest('umr/reviewAnswer', async ({ uri, version, key, answer }) => {
    const file = session.documents.get(uri);
    if (file?.version !== version) throw new Refusal('The file changed just then, so nothing has been decided.');
    const { title, edits } = await answerStep(file, key, answer);
    await new ProtocolUi(session, file).apply(title, edits);
    return null;
  });
}
