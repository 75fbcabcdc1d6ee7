import * as vscode from 'vscode';
import { State } from 'vscode-languageclient/node';
import { MODEL_STATUS, type ModelStatus } from '../../server/src/lsp/protocol';
import { isAnnotation, type Server } from './server';

/** An item in the status bar that shows when models are loading, and what has failed. */
export function showStatus({ client }: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('umr.status', vscode.StatusBarAlignment.Right);
  const models = new Map<string, ModelStatus>();
  item.name = 'UMR';

  function update(): void {
    const statuses = [...models.values()];
    const failures = statuses.flatMap((status) => (status.state === 'failed' ? [status.message] : []));
    if (client.state === State.Stopped) failures.push('The language server has stopped.');
    const isLoading = client.state === State.Starting || statuses.some(({ state }) => state === 'loading');
    const idle = statuses.length
      ? 'The models are ready. They run on this machine.'
      : 'The models load when they are first needed.';

    item.text = failures.length ? '$(warning) UMR' : isLoading ? '$(sync~spin) UMR loading' : 'UMR ready';
    item.tooltip = failures.length ? `${failures.join('\n')}\nClick to restart.` : isLoading ? 'Loading…' : idle;
    item.backgroundColor = failures.length ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    item.command = failures.length
      ? 'umr.restart'
      : { title: 'UMR commands', command: 'workbench.action.quickOpen', arguments: ['>UMR: '] };
    const editor = vscode.window.activeTextEditor;
    if (editor && isAnnotation(editor.document)) item.show();
    else item.hide();
  }

  update();
  return vscode.Disposable.from(
    item,
    vscode.window.onDidChangeActiveTextEditor(update),
    // A change of language opens the document anew.
    vscode.workspace.onDidOpenTextDocument(update),
    client.onDidChangeState(() => {
      models.clear();
      update();
    }),
    client.onNotification(MODEL_STATUS, (status: ModelStatus) => {
      // A model that loads shows that a dead worker is back.
      models.delete('worker');
      models.set(status.model, status);
      update();
    }),
  );
}
