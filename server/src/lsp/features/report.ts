import { URI } from 'vscode-uri';
import { Checker } from '../../checks/checker';
import { Document, documentOf } from '../../document/document';
import { ConsistencySurvey } from '../../editor/reports/inconsistencies';
import { progressOf, totalOf, type FileProgress } from '../../editor/reports/progress';
import { UserError } from '../../host/errors';
import { readTextFile } from '../../host/files';
import { Cancelled } from '../cancellation';
import type { Session } from '../session';
import { withProgress } from '../ui';

/** The request behind our own client's view of a team's progress and inconsistencies. */
export function serveReport(session: Session): void {
  session.onRequest('umr/report', async ({ uris }) => {
    const survey = new ConsistencySurvey();
    const files: FileProgress[] = [];
    const problems = new Set<string>();
    const add = async (uri: string): Promise<void> => {
      const document = await snapshotOf(session, uri);
      if (document.dialect !== 'umr') return;
      const settings = await session.configuration.checkSettings(uri);
      if (settings.fault) problems.add(settings.fault.message);
      files.push(await progressOf(uri, document, new Checker(document, settings)));
      await survey.add(uri, document);
    };
    try {
      await withProgress(session, 'Reading the project', async (progress) => {
        for (const [done, uri] of uris.entries()) {
          await progress.report(done, uris.length);
          await add(uri).catch((error: unknown) => {
            if (!(error instanceof UserError)) throw error;
            problems.add(error.message);
          });
        }
      });
    } catch (error) {
      if (error instanceof Cancelled) return null;
      throw error;
    }
    return { files, total: totalOf(files), inconsistencies: survey.inconsistencies(), problems: [...problems] };
  });
}

/** An open file is copied, since it can be edited while it is being read. */
async function snapshotOf(session: Session, uri: string): Promise<Document> {
  const open = session.documents.get(uri)?.document;
  return open ? new Document(open.text, open.dialect) : documentOf(await readTextFile(URI.parse(uri).fsPath));
}
