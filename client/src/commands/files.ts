import * as vscode from 'vscode';
import { isAnnotation } from '../server';

export function activeAnnotation(): vscode.TextDocument {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !isAnnotation(document)) throw new Error('Open an AMR or UMR file first.');
  return document;
}

/** The annotation files of the workspace, and any others that are open. */
export async function annotationUris(): Promise<vscode.Uri[]> {
  const saved = await vscode.workspace.findFiles('**/*.{amr,umr,amr.txt,umr.txt}');
  const open = vscode.workspace.textDocuments.filter(isAnnotation).map(({ uri }) => uri);
  // The older side of a diff is open too, under a scheme of its own.
  const uris = [...saved, ...open.filter(({ scheme }) => scheme === 'file' || scheme === 'untitled')];
  return [...new Map(uris.map((uri) => [uri.toString(), uri])).values()].sort((a, b) => a.path.localeCompare(b.path));
}

export async function openUnsaved(content: string, language = 'umr', column?: vscode.ViewColumn): Promise<void> {
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language, content }), column);
}

/** Opens a new UMR file beside its source, under a name that is free. Without a saved source, it is left unsaved. */
export async function openNewFile(content: string, source: vscode.TextDocument, suffix = ''): Promise<void> {
  const { fs } = vscode.workspace;
  if (source.isUntitled || !fs.isWritableFileSystem(source.uri.scheme)) return openUnsaved(content);
  const stem = source.uri.path.replace(/(?:\.amr)?\.[^./]+$/i, '') + suffix;
  const isTaken = (uri: vscode.Uri): Thenable<boolean> =>
    fs.stat(uri).then(
      () => true,
      () => false,
    );
  let target = source.uri.with({ path: `${stem}.umr` });
  for (let count = 2; await isTaken(target); count++) target = source.uri.with({ path: `${stem}-${count}.umr` });

  // The file appears whole or not at all.
  const temporary = target.with({ path: `${target.path}.${Date.now()}.tmp` });
  try {
    await fs.writeFile(temporary, new TextEncoder().encode(content));
    await fs.rename(temporary, target, { overwrite: false });
  } finally {
    if (await isTaken(temporary)) await fs.delete(temporary);
  }
  await vscode.window.showTextDocument(target, { preview: false });
}
