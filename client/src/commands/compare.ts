import * as vscode from 'vscode';
import { reportingFailure, showBeside, toItem } from '../prompts';
import type { Server } from '../server';
import { activeAnnotation, annotationUris } from './files';

export function compare(server: Server): Promise<void> {
  return showWithOther(server, 'umr/compare', 'diff');
}

export function merge(server: Server): Promise<void> {
  return showWithOther(server, 'umr/merge', 'umr');
}

function showWithOther(server: Server, request: 'umr/compare' | 'umr/merge', language: string): Promise<void> {
  return reportingFailure(async () => {
    const document = activeAnnotation();
    const other = await pickOther(document.uri);
    if (!other) return;
    await showBeside(
      await server.request(request, { uri: document.uri.toString(), other: other.toString() }),
      language,
    );
  });
}

async function pickOther(own: vscode.Uri): Promise<vscode.Uri | undefined> {
  const title = 'The other annotation of this text';
  const uris = (await annotationUris()).filter((uri) => uri.toString() !== own.toString());
  const items = [...uris.map((uri) => ({ label: vscode.workspace.asRelativePath(uri) })), { label: 'Another file…' }];
  const chosen = await vscode.window.showQuickPick(items.map(toItem), { title });
  return chosen && (uris[chosen.index] ?? (await vscode.window.showOpenDialog({ title }))?.[0]);
}
