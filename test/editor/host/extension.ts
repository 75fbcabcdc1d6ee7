import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import manifest from '../../../package.json';

const run = vscode.commands.executeCommand;

async function until<T>(look: () => T | Thenable<T>) {
  for (;;) {
    const found = await look();
    if (found) return found;
    await setTimeout(50);
  }
}

async function show(name: string, at: string, content?: string) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  if (content) await vscode.workspace.fs.writeFile(uri, Buffer.from(content));
  const document = await vscode.workspace.openTextDocument(uri);
  const position = document.positionAt(document.getText().indexOf(at) + 1);
  const editor = await vscode.window.showTextDocument(document, { selection: new vscode.Range(position, position) });
  return { document, editor, position };
}

describe('the extension', () => {
  afterEach(() => run('workbench.action.revertAndCloseActiveEditor'));

  it('flags a split role, explains it, and fixes it', async () => {
    const { document, editor, position } = await show('harbour.amr', ':destination');
    await until(() => vscode.languages.getDiagnostics(document.uri).find(({ range }) => range.contains(position)));
    const [hover] = await run('vscode.executeHoverProvider', document.uri, position);
    assert.match(hover.contents[0].value, /by the model[^]*:goal/);
    const [best] = await run('vscode.executeCodeActionProvider', document.uri, editor.selection, 'quickfix', 1);
    await vscode.workspace.applyEdit(best.edit);
    assert.match(document.lineAt(position).text, /:goal \(i \/ island\)/);
  });

  it('has every command that it declares', async () => {
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      manifest.contributes.commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it('inserts a skeleton with its alignment, and undoes it in one step', async () => {
    const { document } = await show('harbour.umr', 'When the tide');
    const before = document.getText();
    await run('umr.suggestSkeleton');
    assert.match(document.getText(), /graph:\n(?:#.*\n)*\(s3p \/ push-01\n[^]*# alignment:\ns3p: 7-7\b/);
    await run('undo');
    await until(() => document.getText() === before);
  });

  it('rearranges a file with Windows line ends', async () => {
    const { document } = await show('own.amr', 'gull', '(s / see-01\r\n  :ARG1 (g / gull))\r\n');
    await run('umr.makeTop');
    assert.match(document.getText(), /^\(g \/ gull\r\n +:ARG1-of \(s \/ see-01\)\)\r\n$/);
  });

  it('formats and applies the safe fixes', async () => {
    const { document } = await show(
      'own.umr',
      'rain',
      '# :: snt1\n(s1r / rain-01 :place (s1c / city) :Aspect Activity)\n',
    );
    await run('umr.fixAll');
    await run('editor.action.formatDocument');
    assert.match(document.getText(), /\(s1r \/ rain-01\n {4}:place \(s1c \/ city\)\n {4}:aspect activity\)/);
  });
});
