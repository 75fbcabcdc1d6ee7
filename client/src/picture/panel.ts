import * as vscode from 'vscode';
import { Follower } from '../follower';
import { createPage } from '../page';
import { reportingFailure } from '../prompts';
import { isAnnotation, type Server } from '../server';
import type { FromPage, Position, ToPage } from './messages';

const PAUSE_MILLISECONDS = 60;

const BODY = `<header><p id="sentence" dir="auto"></p>
<button id="form">Outline</button><button id="fit">Fit</button><button id="export">Export SVG</button></header>
<p id="notice" role="status"></p>
<svg id="canvas" tabindex="0" aria-label="Sentence graph"><g id="stage"></g></svg>
<footer id="doubts"></footer>
<div id="options" role="dialog" popover></div>`;

/** The picture of the graph at the cursor, beside the text. */
export class PicturePanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private isPageReady = false;
  private isExportWanted = false;
  private readonly follower = new Follower(
    isAnnotation,
    PAUSE_MILLISECONDS,
    (editor) => this.panel && this.update(editor),
  );

  constructor(
    private readonly server: Server,
    private readonly extension: vscode.Uri,
  ) {}

  show(): void {
    this.panel?.reveal(undefined, true);
    this.panel ??= this.createPanel();
    this.follower.follow();
    this.follower.follow(vscode.window.activeTextEditor);
  }

  /** The page makes the file, so it is shown first. A hidden page has been unloaded. */
  export(): void {
    const editor = vscode.window.activeTextEditor;
    if (!this.follower.editor && !(editor && isAnnotation(editor.document))) {
      return void vscode.window.showWarningMessage('Open an AMR or UMR file first.');
    }
    this.isExportWanted = true;
    this.show();
  }

  dispose(): void {
    this.follower.dispose();
    this.panel?.dispose();
  }

  private createPanel(): vscode.WebviewPanel {
    const panel = createPage(this.extension, { id: 'umr.picture', title: 'Graph', name: 'picture', body: BODY });
    panel.webview.onDidReceiveMessage((message: FromPage) => reportingFailure(() => this.receive(message)));
    this.isPageReady = false;
    panel.onDidChangeViewState(() => (this.isPageReady &&= panel.visible));
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }

  private async update({ document, selection }: vscode.TextEditor): Promise<void> {
    const uri = document.uri.toString();
    const { line, character } = selection.active;
    const picture = await this.server.request('umr/picture', { uri, position: { line, character } });
    if (picture) this.post({ kind: 'picture', uri, picture });
    if (!this.isExportWanted || !this.isPageReady) return;
    this.isExportWanted = false;
    this.post({ kind: 'export' });
  }

  private async receive(message: FromPage): Promise<void> {
    this.isPageReady = true;
    if (message.kind === 'ready') this.follower.follow();
    else if (message.kind === 'reveal') await this.reveal(message.uri, message.position);
    else if (message.kind === 'ask') await this.ask(message.uri, message.key);
    else if (message.kind === 'answer') await this.answer(message);
    else if (message.kind === 'svg') await this.save(message.svg);
    else throw new Error(`There is no picture to export. ${message.reason}`);
  }

  private async reveal(uri: string, { line, character }: Position): Promise<void> {
    if (uri !== this.follower.editor?.document.uri.toString()) return;
    const selection = new vscode.Range(line, character, line, character);
    await vscode.window.showTextDocument(this.follower.editor.document, {
      viewColumn: this.follower.editor.viewColumn,
      selection,
    });
  }

  private async ask(uri: string, key: string): Promise<void> {
    const found = await this.server.request('umr/reviewStepByKey', { uri, key });
    if (found) this.post({ kind: 'options', uri, ...found });
  }

  /** The text gets the focus, so that the keys for undo and save are its own. */
  private async answer(answer: FromPage & { kind: 'answer' }): Promise<void> {
    await this.server.request('umr/reviewAnswer', answer);
    if (this.follower.editor)
      await vscode.window.showTextDocument(this.follower.editor.document, this.follower.editor.viewColumn);
  }

  private async save(svg: string): Promise<void> {
    const source = this.follower.editor?.document;
    const defaultUri = source?.isUntitled ? undefined : source?.uri.with({ path: `${source.uri.path}.svg` });
    const uri = await vscode.window.showSaveDialog({ defaultUri, filters: { SVG: ['svg'] } });
    if (uri) await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(svg));
  }

  private post(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }
}
