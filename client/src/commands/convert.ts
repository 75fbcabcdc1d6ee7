import * as vscode from 'vscode';
import { reportingFailure, withoutLinks } from '../prompts';
import type { ReviewView } from '../review';
import type { Server } from '../server';
import { activeAnnotation, openNewFile } from './files';

export function convert(server: Server, review: ReviewView): Promise<void> {
  return reportingFailure(async () => {
    const source = activeAnnotation();
    const result = await server.request('umr/convert', { uri: source.uri.toString() });
    if (!result) return;
    await openNewFile(result.text, source);
    void offerDocumentGraphs(withoutLinks(result.summary), vscode.window.activeTextEditor?.document.uri);
    await review.reveal();
  });
}

async function offerDocumentGraphs(summary: string, uri: vscode.Uri | undefined): Promise<void> {
  if (!(await vscode.window.showInformationMessage(summary, 'Draft Document Graphs')) || !uri) return;
  const start = { line: 0, character: 0 };
  await vscode.commands.executeCommand('umr.draftDocument', { uri: uri.toString(), range: { start, end: start } });
}
