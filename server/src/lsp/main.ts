import {
  createConnection,
  ProposedFeatures,
  TextDocumentSyncKind,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import { tuneEngine } from '../host/engine';
import { pathOf } from './configuration';
import { serveActions } from './features/actions';
import { serveCompletion } from './features/completion';
import { serveConversion } from './features/conversion';
import { Diagnostics } from './features/diagnostics';
import { serveFormatting } from './features/formatting';
import { serveFrames } from './features/frames';
import { serveProject } from './features/project';
import { serveReading } from './features/reading';
import { serveReport } from './features/report';
import { serveReview } from './features/review';
import { serveStructure } from './features/structure';
import { serveVariables } from './features/variables';
import { serveWordEdits } from './features/word-edits';
import { serveWorkbench } from './features/workbench';
import { Session } from './session';
import { supportsOf } from './supports';

tuneEngine('littleGarbage', 'youngTrees');

// The library takes the transport, such as --stdio, from the command line.
const connection = createConnection(ProposedFeatures.all);
const session = new Session(connection);
const diagnostics = new Diagnostics(session);

const capabilities: ServerCapabilities = {
  textDocumentSync: { openClose: true, save: true, change: TextDocumentSyncKind.Incremental },
  ...serveActions(session, diagnostics),
  ...serveCompletion(session),
  ...serveFormatting(session),
  ...serveReading(session, diagnostics),
  ...serveStructure(session),
  ...serveVariables(session),
};
serveConversion(session);
serveFrames(session);
serveProject(session);
serveReport(session);
serveReview(session);
serveWordEdits(session);
serveWorkbench(session);

connection.onInitialize((params) => {
  session.capabilities = params.capabilities;
  session.supports = supportsOf(params.capabilities);
  session.folder = params.workspaceFolders?.[0] && pathOf(params.workspaceFolders[0].uri);
  session.configuration.take(params.initializationOptions);
  if (!session.supports.prepareRename) capabilities.renameProvider = true;
  return { capabilities, serverInfo: { name: 'umr', version } };
});
connection.onInitialized(() => session.configuration.watch());

session.documents.listen(connection);
connection.listen();
