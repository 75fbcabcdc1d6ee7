import * as vscode from 'vscode';
import type { ReviewStep } from '../../../server/src/lsp/protocol';
import { createMark } from '../mark';
import { createPage } from '../page';
import { reportingFailure } from '../prompts';
import type { Server } from '../server';
import type { FromPage, Reply, ToPage } from './messages';

const BODY = `<main tabindex="-1" aria-live="polite" aria-busy="true"></main>
<footer><span><kbd>Enter</kbd> first option</span><span><kbd>2</kbd>… other option</span><span><kbd>A</kbd> accept sentence</span>
<span><kbd>Space</kbd> skip</span><span><kbd>Esc</kbd> leave</span></footer>`;

/** One pass through a file's open decisions. Its page has the focus, so no key reaches the text. */
export class ReviewPanel implements vscode.Disposable {
  private readonly panel: vscode.WebviewPanel;
  private readonly parts: vscode.Disposable;
  private readonly mark = createMark();
  private readonly skipped: string[] = [];
  private position: ReviewStep['sentence']['start'];
  private shown: { readonly step: ReviewStep; readonly version: number } | undefined;
  private turn = 0;
  private isOpen = true;

  constructor(
    private readonly server: Server,
    extension: vscode.Uri,
    private readonly editor: vscode.TextEditor,
  ) {
    this.position = server.client.code2ProtocolConverter.asPosition(editor.selection.active);
    const page = { id: 'umr.reviewMode', title: 'Review', name: 'review', body: BODY };
    this.panel = createPage(extension, page, { viewColumn: vscode.ViewColumn.Active, preserveFocus: false });
    this.parts = vscode.Disposable.from(
      this.mark,
      this.panel,
      this.panel.webview.onDidReceiveMessage((message: FromPage) => reportingFailure(() => this.receive(message))),
      this.panel.onDidDispose(() => this.dispose()),
      // An annotator who goes to a text has left, and no key is taken for a decision that is out of sight.
      vscode.window.onDidChangeActiveTextEditor((active) => active && this.dispose()),
      vscode.window.onDidChangeVisibleTextEditors((visible) => visible.includes(editor) || this.dispose()),
    );
  }

  dispose(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.parts.dispose();
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === 'leave') {
      await vscode.window.showTextDocument(this.editor.document, this.editor.viewColumn);
      this.dispose();
    } else if (message.kind === 'ready') await this.showNext();
    else if (message.kind === 'save') await this.editor.document.save();
    else if (message.turn === this.turn) {
      await reportingFailure(() => this.settle(message.reply));
      await this.showNext();
    }
  }

  private async settle(reply: Reply): Promise<void> {
    if (!this.shown) return;
    const { step, version } = this.shown;
    this.shown = undefined;
    if (reply === 'skip') this.skipped.push(step.key);
    else await this.server.request('umr/reviewAnswer', { uri: this.uri, version, key: step.key, answer: reply });
  }

  private async showNext(): Promise<void> {
    const { uri, position, skipped } = this;
    const state = await this.server.request('umr/reviewStep', { uri, position, skipped });
    if (!this.isOpen) return;
    if (!state) return this.dispose();
    const { step, left, version } = state;
    if (version !== this.editor.document.version) return this.showNext();
    this.shown = step && { step, version };
    if (step) this.reveal(step);
    else this.editor.setDecorations(this.mark, []);
    await this.panel.webview.postMessage({ step, left, turn: ++this.turn } satisfies ToPage);
  }

  private reveal({ range, marks, sentence }: ReviewStep): void {
    const { editor } = this;
    const convert = this.server.client.protocol2CodeConverter;
    const decision = convert.asRange(range);
    this.position = sentence.start;
    editor.selection = new vscode.Selection(decision.start, decision.start);
    editor.setDecorations(this.mark, [decision, ...marks.map((each) => convert.asRange(each))]);
    // The sentence's header is in view if there is room for both, and the decision is in any case.
    const top = convert.asPosition(sentence.start);
    editor.revealRange(new vscode.Range(top, top), vscode.TextEditorRevealType.AtTop);
    editor.revealRange(decision);
  }

  private get uri(): string {
    return this.editor.document.uri.toString();
  }
}
