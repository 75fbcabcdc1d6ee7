import * as vscode from 'vscode';
import type { ProjectReport } from '../../server/src/lsp/protocol';
import { annotationUris } from './commands/files';
import { reportingFailure } from './prompts';
import type { Server } from './server';

type Tally = ProjectReport['total'];
type FileProgress = ProjectReport['files'][number];
type Inconsistency = ProjectReport['inconsistencies'][number];
type Place = Inconsistency['variants'][number]['places'][number];

/** Labels and descriptions of a tree are shown as plain text. */
interface Row extends vscode.TreeItem {
  readonly children?: () => Row[];
}

const MOST_PLACES_SHOWN = 200;
const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

/** The workspace's progress and inconsistencies, as they were when the user last asked. */
export class ReportView implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private rows: Row[] = [];
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly parts = vscode.Disposable.from(
    this.changed,
    vscode.window.createTreeView('umr.report', { treeDataProvider: this }),
    vscode.commands.registerCommand('umr.showReport', () => reportingFailure(() => this.show())),
  );

  constructor(private readonly server: Server) {}

  getChildren(parent?: Row): Row[] {
    return parent ? (parent.children?.() ?? []) : this.rows;
  }

  getTreeItem(row: Row): vscode.TreeItem {
    return row;
  }

  dispose(): void {
    this.parts.dispose();
  }

  private async show(): Promise<void> {
    const report = await this.server.request('umr/report', { uris: (await annotationUris()).map(String) });
    if (!report) return;
    const { files, total, inconsistencies, problems } = report;
    if (!files.length) throw new Error(problems[0] ?? 'There is no UMR file in this workspace.');
    const progress = branch('Progress', summaryOf(total), () => files.map((file) => this.fileRow(file)));
    this.rows = [
      { ...progress, collapsibleState: Expanded },
      branch('Inconsistencies', String(inconsistencies.length), () =>
        inconsistencies.map((each) => this.inconsistencyRow(each)),
      ),
      ...problems.map((label) => ({ label, iconPath: new vscode.ThemeIcon('warning') })),
    ];
    this.changed.fire(undefined);
    await vscode.commands.executeCommand('setContext', 'umr.hasReport', true);
    await vscode.commands.executeCommand('umr.report.focus');
  }

  private fileRow(progress: FileProgress): Row {
    return branch(nameOf(progress.file), summaryOf(progress), () =>
      Object.entries(progress.layers).map(([layer, counts]) => {
        const open = progress.open.filter((place) => place.layer === layer);
        const description = Object.entries(counts)
          .flatMap(([state, count]) => (count ? [`${count} ${state === 'errors' ? 'with errors' : state}`] : []))
          .join(' · ');
        const places = (): Row[] => open.map((place) => this.placeRow(place, `${place.state}: ${place.text}`));
        return open.length ? branch(layer, description, places) : { label: layer, description };
      }),
    );
  }

  private inconsistencyRow({ message, variants }: Inconsistency): Row {
    return branch(message, variants.map(({ value }) => value).join(', '), () =>
      variants.map(({ value, places }) =>
        branch(value, String(places.length), () =>
          places.slice(0, MOST_PLACES_SHOWN).map((place) => this.placeRow(place, nameOf(place.file))),
        ),
      ),
    );
  }

  private placeRow({ file, sentence, range }: Place, description: string): Row {
    const selection = this.server.client.protocol2CodeConverter.asRange(range);
    const command = { title: 'Open', command: 'vscode.open', arguments: [vscode.Uri.parse(file), { selection }] };
    return { label: sentence, description, command };
  }
}

function branch(label: string, description: string, children: () => Row[]): Row {
  return { label, description, children, collapsibleState: Collapsed };
}

function nameOf(uri: string): string {
  return vscode.workspace.asRelativePath(vscode.Uri.parse(uri));
}

function summaryOf({ sentences, layers }: Tally): string {
  const hasErrors = Object.values(layers).some(({ errors }) => errors);
  return `${layers.graph.accepted} of ${sentences} graphs accepted${hasErrors ? ' · has errors' : ''}`;
}
