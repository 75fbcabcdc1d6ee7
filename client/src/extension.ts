import * as vscode from 'vscode';
import { compare, merge } from './commands/compare';
import { convert } from './commands/convert';
import { openUnsaved } from './commands/files';
import { newDocument } from './commands/new-document';
import { search } from './commands/search';
import { DocumentPanel } from './document-view/panel';
import { LexiconView } from './lexicon';
import { PicturePanel } from './picture/panel';
import { offerToReadText } from './plain-text';
import { answerPrompts, reportingFailure } from './prompts';
import { ReportView } from './report';
import { ReviewView } from './review';
import { ReviewMode } from './review-mode/mode';
import { Server } from './server';
import { showStatus } from './status';

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const own = (server = new Server(context));
  const picture = new PicturePanel(own, context.extensionUri);
  const documentView = new DocumentPanel(own, context.extensionUri);
  const review = new ReviewView(own);
  const inExtension = (...path: string[]): vscode.Uri => vscode.Uri.joinPath(context.extensionUri, ...path);

  // The server's own commands are registered by the language client.
  const commands: Record<string, (argument?: string) => unknown> = {
    'umr.newDocument': () => newDocument(own),
    'umr.convert': () => convert(own, review),
    'umr.compare': () => compare(own, context.extensionUri),
    'umr.merge': () => merge(own, review),
    'umr.search': () => search(own),
    'umr.downloadFrames': () => reportingFailure(() => own.request('umr/downloadFrames', {})),
    'umr.showPicture': () => picture.show(),
    'umr.showDocument': () => documentView.show(),
    'umr.exportPicture': () => picture.export(),
    'umr.openManual': (fragment) =>
      vscode.commands.executeCommand('markdown.showPreviewToSide', inExtension('docs', 'checks.md').with({ fragment })),
    'umr.openExample': (language = 'amr') => openCopy(inExtension('examples', `harbour.${language}`), language),
    'umr.showLog': () => own.client.outputChannel.show(),
    'umr.restart': () => own.client.restart(),
  };
  context.subscriptions.push(
    picture,
    documentView,
    review,
    new ReviewMode(own, context.extensionUri),
    new LexiconView(own),
    new ReportView(own),
    showStatus(own),
    offerToReadText(context),
    ...answerPrompts(own),
    ...Object.entries(commands).map(([id, run]) => vscode.commands.registerCommand(id, run)),
  );
  await own.startWhenNeeded(context.subscriptions);
}

export async function deactivate(): Promise<void> {
  await server?.client.dispose();
}

async function openCopy(uri: vscode.Uri, language: string): Promise<void> {
  await openUnsaved(new TextDecoder().decode(await vscode.workspace.fs.readFile(uri)), language);
}
