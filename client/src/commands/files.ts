import * as vscode from 'vscode';
import { isAnnotation } from '../server';

/** The annotation files of the workspace, and any others that are open. */
export async function annotationUris(): Promise<vscode.Uri[]> {
  const saved = await vscode.workspace.findFiles('**/*.{amr,umr,amr.txt,umr.txt}');
  const open = vscode.workspace.textDocuments.filter(isAnnotation).map(({ uri }) => uri);
  // The older side of a diff is open too, under a scheme of its own.
  const uris = [...saved, ...open.filter(({ scheme }) => scheme === 'file' || scheme === 'untitled')];
  return [...new Map(uris.map((uri) => [uri.toString(), uri])).values()].sort((a, b) => a.path.localeCompare(b.path));
}
