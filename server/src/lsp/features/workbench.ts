import { URI } from 'vscode-uri';
import { documentOf, type Document } from '../../document/document';
import { cursorAt } from '../../editor/cursor';
import { documentViewAt } from '../../editor/document-view';
import { pictureAt } from '../../editor/picture';
import { readQuery } from '../../editor/queries';
import { precedentsIn } from '../../editor/search';
import { sideBySide } from '../../editor/side-by-side';
import { UserError } from '../../host/errors';
import { readTextFile } from '../../host/files';
import { newDocuments } from '../../import';
import { mergeAnnotations } from '../../pipelines/merge';
import { Cancelled } from '../cancellation';
import type { SearchResult } from '../protocol';
import type { Session } from '../session';
import { withProgress } from '../ui';

const MOST_PRECEDENTS = 2000;

/** The requests behind our own client's picture, new document, comparison and search. */
export function serveWorkbench(session: Session): void {
  session.onRequest('umr/picture', ({ uri, position }) => {
    const file = session.documents.get(uri);
    return file ? pictureAt(cursorAt(file, { start: position, end: position })) : null;
  });

  session.onRequest('umr/newDocuments', async ({ uri, text, tokenized }) => {
    const { project } = await session.configuration.checkSettings(uri);
    return newDocuments(text, { tokenized, language: project.language });
  });

  session.onRequest('umr/documentView', ({ uri, position }) => {
    const file = session.documents.get(uri);
    return file ? documentViewAt(cursorAt(file, { start: position, end: position })) : null;
  });

  session.onRequest('umr/compare', async ({ uri, other }) => {
    return sideBySide(await documentAt(session, uri), await documentAt(session, other));
  });

  session.onRequest('umr/merge', async ({ uri, other }) => {
    return mergeAnnotations(await documentAt(session, uri), await documentAt(session, other)).text;
  });

  session.onRequest('umr/search', async ({ pattern: text, uris }) => {
    const query = readQuery(text);
    const found: SearchResult['found'][number][] = [];
    const problems: string[] = [];
    let total = 0;
    await withProgress(session, 'Searching the graphs', async (progress) => {
      for (const [done, uri] of uris.entries()) {
        try {
          const document = await documentAt(session, uri);
          for (const block of document.blocks) {
            await progress.report(done, uris.length);
            for (const precedent of document.has(block) ? precedentsIn(document, block, query) : []) {
              if (total++ < MOST_PRECEDENTS) found.push({ ...precedent, uri });
            }
          }
        } catch (error) {
          if (error instanceof Cancelled) return void problems.push('The search was cancelled before its end.');
          if (!(error instanceof UserError)) throw error;
          problems.push(error.message);
        }
      }
    });
    return { found, total, problems };
  });
}

/** As it is in the editor, else as it is on disk. */
async function documentAt(session: Session, uri: string): Promise<Document> {
  return session.documents.get(uri)?.document ?? documentOf(await readTextFile(URI.parse(uri).fsPath));
}
