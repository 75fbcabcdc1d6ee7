import type { ServerCapabilities } from 'vscode-languageserver';
import { formatDocument, formatNewLine, formatRange } from '../../format/document';
import type { Session } from '../session';
import { toTextEdits } from '../translate';

export function serveFormatting(session: Session): ServerCapabilities {
  const { connection } = session;
  connection.onDocumentFormatting(session.forFile(({ document }) => toTextEdits(document, formatDocument(document))));
  connection.onDocumentRangeFormatting(
    session.forFile(({ document }, { range }) => toTextEdits(document, formatRange(document, range))),
  );
  connection.onDocumentOnTypeFormatting(
    session.forFile(({ document }, { position }) => toTextEdits(document, formatNewLine(document, position))),
  );
  return {
    documentFormattingProvider: true,
    documentRangeFormattingProvider: true,
    documentOnTypeFormattingProvider: { firstTriggerCharacter: '\n' },
  };
}
