import * as vscode from 'vscode';
import { Follower } from '../follower';
import { createPage } from '../page';
import { reportingFailure } from '../prompts';
import type { Server } from '../server';
import { ACTIONS, type FromPage, type ToPage } from './messages';

const PAUSE_MILLISECONDS = 200;

/** The text with its coreference chains and its timeline, beside the file. */
export class DocumentPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private shown = '';
  private readonly follower = new Follower(
    ({ languageId }) => languageId === 'umr',
    PAUSE_MILLISECONDS,
    (editor) => this.panel && reportingFailure(() => this.update(editor)),
  );

  constructor(
    private readonly server: Server,
    private readonly extension: vscode.Uri,
  ) {}

  show(): void {
    this.follower.follow(vscode.window.activeTextEditor);
    this.panel?.reveal(undefined, true);
    this.panel ??= this.createPanel();
  }

  dispose(): void {
    this.follower.dispose();
    this.panel?.dispose();
  }

  private createPanel(): vscode.WebviewPanel {
    const body = `<p id="notice" role="status"></p>
<main>
<section id="text" aria-label="Text and coreference"></section>
<section id="timeline" aria-label="Timeline"></section>
</main>
<footer id="details" aria-live="polite"></footer>`;
    const panel = createPage(this.extension, { id: 'umr.document', title: 'Document', name: 'document', body });
    panel.webview.onDidReceiveMessage((message: FromPage) => reportingFailure(() => this.receive(message)));
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }

  private async update({ document, selection }: vscode.TextEditor): Promise<void> {
    const { line, character } = selection.active;
    const stamp = stampOf(document);
    const view = await this.server.request('umr/documentView', {
      uri: document.uri.toString(),
      position: { line, character },
    });
    if (!view || this.shown === `${stamp} ${view.before}`) return;
    this.shown = `${stamp} ${view.before}`;
    await this.panel?.webview.postMessage({ stamp, view } satisfies ToPage);
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === 'ready') {
      this.shown = '';
      return this.follower.follow();
    }
    if (!this.follower.editor || message.stamp !== stampOf(this.follower.editor.document)) return;
    const { document, viewColumn } = this.follower.editor;
    const { kind, position } = message;
    if (kind === 'reveal') {
      const selection = new vscode.Range(position.line, position.character, position.line, position.character);
      await vscode.window.showTextDocument(document, { viewColumn, selection, preserveFocus: true });
    } else if (ACTIONS.includes(kind)) {
      const range = { start: position, end: position };
      await vscode.commands.executeCommand(`umr.${kind}`, { uri: document.uri.toString(), range });
    }
  }
}

function stampOf({ uri, version }: vscode.TextDocument): string {
  return `${uri.toString()} ${version}`;
}
