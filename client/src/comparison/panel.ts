import * as vscode from 'vscode';
import type { SideBySide } from '../../../server/src/lsp/protocol';
import { createMark } from '../mark';
import { createPage } from '../page';
import { reportingFailure } from '../prompts';
import type { Server } from '../server';
import { idOf, type FromPage, type Row, type ToPage } from './messages';

const PAGE = { id: 'umr.comparison', title: 'Comparison', name: 'comparison', body: '<main></main>' };

/** Two annotations side by side. It is scored again when either is saved, or when it is used after an edit. */
export class ComparisonPanel {
  private readonly panel: vscode.WebviewPanel;
  private readonly mark = createMark();
  private isOutdated = false;

  private constructor(
    private readonly server: Server,
    extension: vscode.Uri,
    private readonly uris: readonly [vscode.Uri, vscode.Uri],
    private comparison: SideBySide,
  ) {
    this.panel = createPage(extension, PAGE);
    const isCompared = ({ uri }: vscode.TextDocument): boolean => uris.map(String).includes(uri.toString());
    const parts = vscode.Disposable.from(
      this.mark,
      this.panel.webview.onDidReceiveMessage((message: FromPage) => reportingFailure(() => this.receive(message))),
      vscode.workspace.onDidChangeTextDocument(({ document }) => (this.isOutdated ||= isCompared(document))),
      vscode.workspace.onDidSaveTextDocument(() => this.panel.visible && reportingFailure(() => this.update())),
    );
    this.panel.onDidDispose(() => void parts.dispose());
  }

  static async open(server: Server, extension: vscode.Uri, a: vscode.Uri, b: vscode.Uri): Promise<ComparisonPanel> {
    return new ComparisonPanel(server, extension, [a, b], await compared(server, a, b));
  }

  private async receive(message: FromPage): Promise<void> {
    await this.update();
    if (message.kind === 'ready') await this.post();
    else await this.reveal(this.placesOf(message.id) ?? []);
  }

  private async update(): Promise<void> {
    if (!this.isOutdated) return;
    this.isOutdated = false;
    this.comparison = await compared(this.server, ...this.uris);
    await this.post();
  }

  private async post(): Promise<void> {
    const names = this.uris.map((uri) => vscode.workspace.asRelativePath(uri));
    await this.panel.webview.postMessage({ names, comparison: this.comparison } satisfies ToPage);
  }

  private placesOf(id: string): Row['places'] | undefined {
    for (const sentence of this.comparison.sentences) {
      for (const row of sentence.rows) {
        const found =
          id === idOf(sentence, row) ? row : row.differences.find((each) => idOf(sentence, row, each) === id);
        if (found) return found.places;
      }
    }
    return undefined;
  }

  private async reveal(places: Row['places']): Promise<void> {
    const shown: [vscode.TextEditor, vscode.Range][] = [];
    for (const [side, uri] of this.uris.entries()) {
      const range = this.server.client.protocol2CodeConverter.asRange(places[side] ?? undefined);
      if (range) shown.push([await this.bringIntoSight(uri, shown.length === 0), range]);
    }
    // Only now, since the second file may have taken half of the first one's room.
    for (const [editor, range] of shown) {
      editor.selection = new vscode.Selection(range.start, range.start);
      editor.setDecorations(this.mark, [range]);
      editor.revealRange(range, vscode.TextEditorRevealType.InCenter);
    }
  }

  /** Neither file may cover the other, or this page. */
  private async bringIntoSight(uri: vscode.Uri, isFirst: boolean): Promise<vscode.TextEditor> {
    const visible = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
    const isFirstGroupFree = isFirst && this.panel.viewColumn !== vscode.ViewColumn.One;
    const viewColumn = visible?.viewColumn ?? (isFirstGroupFree ? vscode.ViewColumn.One : undefined);
    if (!viewColumn) await vscode.commands.executeCommand('workbench.action.newGroupBelow');
    return vscode.window.showTextDocument(uri, { viewColumn, preview: false });
  }
}

function compared(server: Server, a: vscode.Uri, b: vscode.Uri): Promise<SideBySide> {
  return server.request('umr/compare', { uri: a.toString(), other: b.toString() });
}
