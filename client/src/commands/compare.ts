import * as vscode from 'vscode';
import { ComparisonPanel } from '../comparison/panel';
import { reportingFailure, toItem } from '../prompts';
import type { ReviewView } from '../review';
import type { Server } from '../server';
import { activeAnnotation, annotationUris, openUnsaved } from './files';

export function compare(server: Server, extension: vscode.Uri): Promise<void> {
  return withOther((own, other) => ComparisonPanel.open(server, extension, own, other));
}

export function merge(server: Server, review: ReviewView): Promise<void> {
  return withOther(async (own, other) => {
    await openUnsaved(await server.request('umr/merge', { uri: own.toString(), other: other.toString() }));
    await review.reveal();
  });
}

function withOther(work: (own: vscode.Uri, other: vscode.Uri) => Promise<unknown>): Promise<void> {
  return reportingFailure(async () => {
    const { uri } = activeAnnotation();
    const other = await pickOther(uri);
    if (other) await work(uri, other);
  });
}

async function pickOther(own: vscode.Uri): Promise<vscode.Uri | undefined> {
  const title = 'The other annotation of this text';
  const uris = (await annotationUris()).filter((uri) => uri.toString() !== own.toString());
  const items = [...uris.map((uri) => ({ label: vscode.workspace.asRelativePath(uri) })), { label: 'Another file…' }];
  const chosen = await vscode.window.showQuickPick(items.map(toItem), { title });
  return chosen && (uris[chosen.index] ?? (await vscode.window.showOpenDialog({ title }))?.[0]);
}
