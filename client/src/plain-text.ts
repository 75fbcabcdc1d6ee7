import * as vscode from 'vscode';
import { dialectOf } from '../../server/src/document/dialect';

const SAMPLE = new vscode.Range(0, 0, 200, 0);
const GRAPH = /^\([\p{L}\d]+ \/ [^\s()]+(?:\)|\s+:)/mu;
const ACCEPTED = 'annotationsInTextFiles';

/** AMR is mostly passed around in `.txt` files. Offers to read such a file as what it is, and remembers a yes. */
export function offerToReadText({ workspaceState }: vscode.ExtensionContext): vscode.Disposable {
  const seen = new Set<string>();
  const accepted = (): string[] => workspaceState.get(ACCEPTED, []);

  async function offer(editor: vscode.TextEditor | undefined): Promise<void> {
    if (editor?.document.languageId !== 'plaintext') return;
    const { document } = editor;
    const [uri, sample] = [document.uri.toString(), document.getText(SAMPLE)];
    if (!GRAPH.test(sample)) return;
    const language = dialectOf('', sample);
    if (!accepted().includes(uri)) {
      if (seen.has(uri)) return;
      seen.add(uri);
      const name = language.toUpperCase();
      const message = `This text file holds ${name} graphs. Read it as ${name} to have it checked.`;
      if (!(await vscode.window.showInformationMessage(message, `Read as ${name}`)) || document.isClosed) return;
      if (!document.isUntitled) await workspaceState.update(ACCEPTED, [...accepted(), uri]);
    }
    await vscode.languages.setTextDocumentLanguage(document, language);
  }

  void offer(vscode.window.activeTextEditor);
  return vscode.window.onDidChangeActiveTextEditor(offer);
}
