import * as vscode from 'vscode';
import { reportingFailure } from '../prompts';
import { isAnnotation, type Server } from '../server';
import { openNewFile } from './files';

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
    const source = await chooseSource();
    if (!source) return;
    const text = source.document.getText(source.selection);
    const isTable = /^\d+\t.*\t/m.test(text);
    const layout = isTable
      ? LAYOUTS[0]
      : await vscode.window.showQuickPick(LAYOUTS, { title: 'How is the text laid out?' });
    if (!layout) return;
    const content = await server.request('umr/newDocument', { text, tokenized: layout.tokenized });
    await openNewFile(content, source.document);
  });
}

/** The selection, else the text in the editor, else a file that the user picks. */
async function chooseSource(): Promise<{ document: vscode.TextDocument; selection?: vscode.Range } | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (editor && !editor.selection.isEmpty) return editor;
  if (editor && !isAnnotation(editor.document)) return { document: editor.document };
  const filters = { 'Text or CoNLL-U': ['txt', 'conllu'], 'All files': ['*'] };
  const [uri] = (await vscode.window.showOpenDialog({ title: 'The text to annotate', filters })) ?? [];
  return uri && { document: await vscode.workspace.openTextDocument(uri) };
}
