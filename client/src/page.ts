import * as vscode from 'vscode';

export interface Page {
  readonly id: string;
  readonly title: string;
  /** Of its script in `dist`, and of its style sheet in `client/media`. */
  readonly name: string;
  /** It is fixed. All that comes from a file is sent as data, and set as text. */
  readonly body: string;
}

const BESIDE = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };

/** Opens a panel, by default beside the editor, which keeps the focus. */
export function createPage(
  extension: vscode.Uri,
  { id, title, name, body }: Page,
  place = BESIDE,
): vscode.WebviewPanel {
  const roots = [vscode.Uri.joinPath(extension, 'dist'), vscode.Uri.joinPath(extension, 'client', 'media')] as const;
  const panel = vscode.window.createWebviewPanel(id, title, place, { enableScripts: true, localResourceRoots: roots });
  const { webview } = panel;
  const script = webview.asWebviewUri(vscode.Uri.joinPath(roots[0], `${name}.js`)).toString();
  const style = webview.asWebviewUri(vscode.Uri.joinPath(roots[1], `${name}.css`)).toString();
  webview.html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${webview.cspSource}; style-src ${webview.cspSource}">
<link rel="stylesheet" href="${style}">
</head>
<body>
${body}
<script src="${script}"></script>
</body>
</html>`;
  return panel;
}
