import * as vscode from 'vscode';
import { reportingFailure } from '../prompts';
import { isAnnotation, type Server } from '../server';

const LAYOUTS = [
  { label: 'Running text', description: 'find the sentences and the words', tokenized: false },
  {
    label: 'One sentence on each line',
    description: 'keep the words exactly as the spaces divide them',
    tokenized: true,
  },
];

export function newDocument(server: Server): Promise<void> {
  return reportingFailure(async () => {
    const text = await sourceText();
    if (text === undefined) return;
    const isTable = /^\d+\t.*\t/m.test(text);
    const layout = isTable
      ? LAYOUTS[0]
      : await vscode.window.showQuickPick(LAYOUTS, { title: 'How is the text laid out?' });
    if (!layout) return;
    const content = await server.request('umr/newDocument', { text, tokenized: layout.tokenized });
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'umr', content }));
  });
}

/** The selection, else the text in the editor, else a file that the user picks. */
async function sourceText(): Promise<string | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (editor && !editor.selection.isEmpty) return editor.document.getText(editor.selection);
  if (editor && !isAnnotation(editor.document)) return editor.document.getText();
  const filters = { 'Text or CoNLL-U': ['txt', 'conllu'], 'All files': ['*'] };
  const [uri] = (await vscode.window.showOpenDialog({ title: 'The text to annotate', filters })) ?? [];
  return uri && (await vscode.workspace.openTextDocument(uri)).getText();
}
