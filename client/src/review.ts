import * as vscode from 'vscode';
import type { ReviewList } from '../../server/src/lsp/protocol';
import { isAnnotation, type Server } from './server';

const PAUSE_MILLISECONDS = 250;
/** A click that comes sooner than this after Keep has changed the list was meant for the row that has gone. */
const DOUBLE_CLICK_MILLISECONDS = 500;

type Entry = ReviewList['items'][number] & { readonly uri: string; readonly version: number };

interface Group {
  readonly sentence: string;
  readonly entries: Entry[];
}

/** The unsure decisions of the file being edited, sentence by sentence. */
export class ReviewView implements vscode.TreeDataProvider<Group | Entry>, vscode.Disposable {
  private groups: Group[] = [];
  private document: vscode.TextDocument | undefined;
  private timer: NodeJS.Timeout | undefined;
  private keepsAgainAt = 0;
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = vscode.window.createTreeView('umr.review', { treeDataProvider: this });
  private readonly parts = vscode.Disposable.from(
    this.view,
    this.changed,
    vscode.window.onDidChangeActiveTextEditor(() => this.schedule()),
    vscode.languages.onDidChangeDiagnostics(() => this.schedule()),
    // A row that is clicked while the list is being replaced comes without its entry.
    vscode.commands.registerCommand('umr.review.open', (entry?: Entry) => entry && this.open(entry)),
    vscode.commands.registerCommand('umr.review.keep', (entry?: Entry) => entry && this.keep(entry)),
  );

  constructor(private readonly server: Server) {}

  getChildren(parent?: Group | Entry): (Group | Entry)[] {
    return !parent ? this.groups : 'entries' in parent ? parent.entries : [];
  }

  getParent(): undefined {
    return undefined;
  }

  getTreeItem(entry: Group | Entry): vscode.TreeItem {
    if ('entries' in entry) return new vscode.TreeItem(entry.sentence, vscode.TreeItemCollapsibleState.Expanded);
    const { label, description, sentence } = entry;
    const command = { title: 'Review', command: 'umr.review.open', arguments: [entry] };
    return { label, description, tooltip: `${label}: ${description}\n${sentence}`, command, contextValue: 'decision' };
  }

  async reveal(): Promise<void> {
    await this.refresh();
    if (this.groups[0]) await this.view.reveal(this.groups[0], { select: false });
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
    this.groups = [];
    for (const item of items) {
      if (this.groups.at(-1)?.sentence !== item.sentence) this.groups.push({ sentence: item.sentence, entries: [] });
      this.groups.at(-1)!.entries.push({ ...item, uri, version });
    }
    this.view.description = total > items.length ? `the first ${items.length} of ${total}` : `${total} left`;
    this.view.badge = { value: total, tooltip: `${total} left to review` };
    await vscode.commands.executeCommand('setContext', 'umr.hasReview', total > 0);
    this.changed.fire(undefined);
  }

  /** The list follows an edit after a pause, and until then an entry's place may be another decision's. */
  private async upToDate(entry: Entry): Promise<Entry | undefined> {
    if (entry.version === this.document?.version) return entry;
    await this.refresh();
    const [same, twin] = this.groups
      .flatMap(({ sentence, entries }) => (sentence === entry.sentence ? entries : []))
      .filter(({ uri, label }) => uri === entry.uri && label === entry.label);
    return twin ? undefined : same;
  }

  private async open(clicked: Entry): Promise<void> {
    const entry = await this.upToDate(clicked);
    if (!entry) return;
    const { uri, range } = entry;
    const { start } = this.server.client.protocol2CodeConverter.asRange(range);
    const editor = await vscode.window.showTextDocument(vscode.Uri.parse(uri), {
      selection: new vscode.Range(start, start),
    });
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    await vscode.commands.executeCommand('editor.action.codeAction', { kind: 'quickfix', apply: 'never' });
  }

  private async keep(clicked: Entry): Promise<void> {
    if (performance.now() < this.keepsAgainAt) return;
    this.keepsAgainAt = Infinity;
    try {
      const entry = await this.upToDate(clicked);
      if (entry) await vscode.commands.executeCommand('umr.keepDecision', { uri: entry.uri, range: entry.range });
      await this.refresh();
    } finally {
      this.keepsAgainAt = performance.now() + DOUBLE_CLICK_MILLISECONDS;
    }
  }
}
