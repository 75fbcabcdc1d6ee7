import * as vscode from 'vscode';
import type { ReviewList } from '../../server/src/lsp/protocol';
import { isAnnotation, type Server } from './server';

const PAUSE_MILLISECONDS = 250;

type Entry = ReviewList['items'][number] & { readonly uri: string; readonly version: number };

/** The unsure decisions of the file being edited, least sure first. */
export class ReviewView implements vscode.TreeDataProvider<Entry>, vscode.Disposable {
  private entries: Entry[] = [];
  private document: vscode.TextDocument | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = vscode.window.createTreeView('umr.review', { treeDataProvider: this });
  private readonly parts = vscode.Disposable.from(
    this.view,
    this.changed,
    vscode.window.onDidChangeActiveTextEditor(() => this.schedule()),
    vscode.languages.onDidChangeDiagnostics(() => this.schedule()),
    vscode.commands.registerCommand('umr.review.open', (entry: Entry) => this.open(entry)),
    vscode.commands.registerCommand('umr.review.keep', (entry: Entry) => this.keep(entry)),
  );

  constructor(private readonly server: Server) {}

  getChildren(parent?: Entry): Entry[] {
    return parent ? [] : this.entries;
  }

  getParent(): undefined {
    return undefined;
  }

  getTreeItem(entry: Entry): vscode.TreeItem {
    const { label, description, sentence } = entry;
    const command = { title: 'Review', command: 'umr.review.open', arguments: [entry] };
    return { label, description, tooltip: `${label}: ${description}\n${sentence}`, command };
  }

  async reveal(): Promise<void> {
    await this.refresh();
    if (this.entries[0]) await this.view.reveal(this.entries[0], { select: false });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.parts.dispose();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh(), PAUSE_MILLISECONDS);
  }

  private async refresh(): Promise<void> {
    clearTimeout(this.timer);
    // The list stays while the focus is in the picture or in another kind of file.
    const active = vscode.window.activeTextEditor?.document;
    if (active && isAnnotation(active)) this.document = active;
    if (!this.document || !this.server.client.isRunning()) return;
    const [uri, version] = [this.document.uri.toString(), this.document.version];
    const { items = [], total = 0 } = (await this.server.request('umr/review', { uri })) ?? {};
    this.entries = items.map((item) => ({ ...item, uri, version }));
    this.view.description = total > items.length ? `the first ${items.length} of ${total}` : `${total} left`;
    await vscode.commands.executeCommand('setContext', 'umr.hasReview', total > 0);
    this.changed.fire(undefined);
  }

  private async open({ uri, range }: Entry): Promise<void> {
    const { start } = this.server.client.protocol2CodeConverter.asRange(range);
    const editor = await vscode.window.showTextDocument(vscode.Uri.parse(uri), {
      selection: new vscode.Range(start, start),
    });
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    await vscode.commands.executeCommand('editor.action.codeAction', { kind: 'quickfix', apply: 'never' });
  }

  private async keep({ uri, range, version }: Entry): Promise<void> {
    // After an edit, the entry's place may be another decision's.
    if (version === this.document?.version) await vscode.commands.executeCommand('umr.keepDecision', { uri, range });
    await this.refresh();
  }
}
