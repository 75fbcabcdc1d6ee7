import { isUtf8 } from 'node:buffer';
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
/** CoNLL-U, Toolbox and XML say for themselves where their words are. */
const MARKED_UP = /^(?:\d+\t.*\t|# global\.columns|\\\w|<[?\w])/m;

export function newDocument(server: Server): Promise<void> {
  return reportingFailure(async () => {
    const source = await chooseSource();
    if (!source) return;
    await requireReadable(source.document);
    const text = source.document.getText(source.selection);
    const layout = MARKED_UP.test(text)
      ? LAYOUTS[0]
      : await vscode.window.showQuickPick(LAYOUTS, { title: 'How is the text laid out?' });
    if (!layout) return;
    const uri = source.document.uri.toString();
    const documents = await server.request('umr/newDocuments', { uri, text, tokenized: layout.tokenized });
    // In reverse, so that the first text ends up in front.
    for (const { name, text: content } of documents.toReversed()) {
      await openNewFile(content, source.document, documents.length > 1 ? `-${name}` : '');
    }
  });
}

/** The selection, else the text in the editor, else a file that the user picks. */
async function chooseSource(): Promise<{ document: vscode.TextDocument; selection?: vscode.Range } | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (editor && !editor.selection.isEmpty) return editor;
  if (editor && !isAnnotation(editor.document)) return { document: editor.document };
  const filters = {
    'Text, CoNLL-U, FLEx or Toolbox': ['txt', 'conllu', 'conllup', 'flextext', 'sfm', 'db'],
    'All files': ['*'],
  };
  const [uri] = (await vscode.window.showOpenDialog({ title: 'The text to annotate', filters })) ?? [];
  return uri && { document: await vscode.workspace.openTextDocument(uri) };
}

/** The editor shows each byte that it cannot decode as a replacement character, and the letter would be lost. */
async function requireReadable(document: vscode.TextDocument): Promise<void> {
  if (document.isUntitled || !document.getText().includes('\ufffd')) return;
  const bytes = await vscode.workspace.fs.readFile(document.uri);
  if (isUtf8(bytes)) return;
  throw new Error(
    'This file is not UTF-8 text. Run "Change File Encoding", reopen it with its encoding, and try again.',
  );
}
