import * as vscode from 'vscode';
import type { ConceptPlace, LexiconEntry } from '../../server/src/lsp/protocol';
import { reportingFailure, toItem } from './prompts';
import type { Server } from './server';

type Row = LexiconEntry | ConceptPlace;

const MOST_PLACES_SHOWN = 200;
const CONCEPT = /^[^\s()/:"~#]+$/;

/** The concepts of the project of the file being edited, each with the places where it stands. */
export class LexiconView implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private uri = '';
  private entries: readonly LexiconEntry[] = [];
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = vscode.window.createTreeView('umr.lexicon', { treeDataProvider: this });
  private readonly parts = vscode.Disposable.from(
    this.view,
    this.changed,
    vscode.window.onDidChangeActiveTextEditor(() => this.follow()),
    vscode.workspace.onDidSaveTextDocument(({ languageId }) => languageId === 'umr' && this.changed.fire(undefined)),
    vscode.commands.registerCommand('umr.renameConcept', (entry?: LexiconEntry) =>
      reportingFailure(() => this.rename(entry)),
    ),
  );

  constructor(private readonly server: Server) {
    this.follow();
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    if (parent) return 'concept' in parent ? (await this.placesOf(parent.concept)).slice(0, MOST_PLACES_SHOWN) : [];
    // The list stays when its file is closed.
    this.entries = (await this.server.request('umr/lexicon', { uri: this.uri })) ?? this.entries;
    this.view.message = this.entries.length ? undefined : 'The concepts of saved, finished sentences will appear here.';
    return [...this.entries];
  }

  getTreeItem(row: Row): vscode.TreeItem {
    if (!('concept' in row)) {
      const uri = vscode.Uri.parse(row.uri);
      const command = { title: 'Open', command: 'vscode.open', arguments: [uri, { selection: this.rangeOf(row) }] };
      return { label: row.label, description: vscode.workspace.asRelativePath(uri), command };
    }
    const { concept, count, forms, glosses, roles } = row;
    const listed = (counts: LexiconEntry['forms']): string =>
      counts.map(([value, times]) => `${value} (${times})`).join(', ');
    const lines = Object.entries({ Forms: forms, Glosses: glosses, Roles: roles }).filter(
      ([, counts]) => counts.length,
    );
    return {
      id: concept,
      label: concept,
      description: summaryOf(row),
      tooltip: [`${concept} (${count})`, ...lines.map(([title, counts]) => `${title}: ${listed(counts)}`)].join('\n'),
      contextValue: 'concept',
      collapsibleState: vscode.TreeItemCollapsibleState.Collapsed,
    };
  }

  dispose(): void {
    this.parts.dispose();
  }

  private follow(): void {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.languageId !== 'umr' || document.uri.toString() === this.uri) return;
    this.uri = document.uri.toString();
    void vscode.commands.executeCommand('setContext', 'umr.hasLexicon', true);
    this.changed.fire(undefined);
  }

  private async rename(entry: LexiconEntry | undefined): Promise<void> {
    const concept = entry?.concept ?? (await this.pickConcept());
    const validateInput = (text: string): string | undefined =>
      CONCEPT.test(text.trim()) ? undefined : 'A concept has no spaces, and none of ( ) / : " ~ #';
    const typed =
      concept &&
      (await vscode.window.showInputBox({ title: 'The new name of the concept', value: concept, validateInput }));
    const name = typed?.trim().normalize();
    if (!concept || !name || name === concept) return;

    const places = await this.placesOf(concept);
    const items = places.map(({ label, uri }) => ({
      label,
      description: vscode.workspace.asRelativePath(vscode.Uri.parse(uri)),
      picked: true,
    }));
    const title = `Rename ${concept} to ${name} in these sentences`;
    const chosen = await vscode.window.showQuickPick(items.map(toItem), {
      title,
      canPickMany: true,
      ignoreFocusOut: true,
    });
    const edit = new vscode.WorkspaceEdit();
    for (const place of chosen?.map(({ index }) => places[index]!) ?? []) {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(place.uri));
      if (document.getText(this.rangeOf(place)).normalize() !== concept) {
        throw new Error('A file was edited in the meantime, so nothing has been changed. Please try again.');
      }
      edit.replace(document.uri, this.rangeOf(place), name);
    }
    if (edit.size) await vscode.workspace.applyEdit(edit, { isRefactoring: true });
  }

  private async pickConcept(): Promise<string | undefined> {
    await this.getChildren();
    const items = this.entries.map((entry) => ({ label: entry.concept, description: summaryOf(entry) }));
    const chosen = await vscode.window.showQuickPick(items.map(toItem), {
      title: 'The concept to rename',
      matchOnDescription: true,
    });
    return chosen && this.entries[chosen.index]!.concept;
  }

  private placesOf(concept: string): Promise<ConceptPlace[]> {
    return this.server.request('umr/conceptPlaces', { uri: this.uri, concept });
  }

  private rangeOf({ range }: ConceptPlace): vscode.Range {
    return this.server.client.protocol2CodeConverter.asRange(range);
  }
}

function summaryOf({ count, forms, glosses, roles }: LexiconEntry): string {
  const first = (counts: LexiconEntry['forms']): string =>
    counts
      .slice(0, 3)
      .map(([value]) => value)
      .join(', ');
  return [count, first(glosses) && `“${first(glosses)}”`, first(forms), first(roles)].filter(Boolean).join(' · ');
}
