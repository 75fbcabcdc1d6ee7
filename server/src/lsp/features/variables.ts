import type { ServerCapabilities } from 'vscode-languageserver';
import { findDefinition, findHighlights, findReferences, rename, variableAt } from '../../editor/variables';
import type { Session } from '../session';
import { toLocation, toWorkspaceEdit } from '../translate';

export function serveVariables(session: Session): ServerCapabilities {
  const { connection } = session;
  connection.onDefinition(
    session.forCursor((cursor, file) => {
      const definition = findDefinition(cursor);
      return definition ? toLocation(file, definition) : null;
    }),
  );
  connection.onReferences(
    session.forCursor((cursor, file, { context }) =>
      findReferences(cursor, context.includeDeclaration).map((location) => toLocation(file, location)),
    ),
  );
  connection.onDocumentHighlight(
    session.forCursor((cursor) =>
      findHighlights(cursor).map((span) => ({ range: cursor.document.rangeOf(cursor.block, span) })),
    ),
  );
  connection.onPrepareRename(
    session.forCursor((cursor) => {
      const variable = variableAt(cursor);
      return variable ? cursor.document.rangeOf(cursor.block, variable.span) : null;
    }),
  );
  connection.onRenameRequest(
    session.forCursor((cursor, file, { newName }) =>
      toWorkspaceEdit(file, rename(cursor, newName), session.capabilities),
    ),
  );
  return {
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: { prepareProvider: true },
  };
}
