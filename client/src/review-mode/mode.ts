import * as vscode from 'vscode';
import { isAnnotation, type Server } from '../server';
import { ReviewPanel } from './panel';

/** Starts the review of a file by keys, in a group of its own beside the file. */
export class ReviewMode implements vscode.Disposable {
  private panel: ReviewPanel | undefined;
  private latest = vscode.window.activeTextEditor;
  private readonly parts = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor((editor) => (this.latest = editor ?? this.latest)),
    vscode.commands.registerCommand('umr.startReview', (options?: { hasGroup?: boolean }) => this.start(options)),
  );

  constructor(
    private readonly server: Server,
    private readonly extension: vscode.Uri,
  ) {}

  dispose(): void {
    this.panel?.dispose();
    this.parts.dispose();
  }

  /**
   * The key makes the group itself, before it runs this command. That takes the focus from the text at once, where
   * keys that are pressed while an extension is being called would still be typed into it.
   */
  private async start({ hasGroup = false } = {}): Promise<void> {
    const editors = vscode.window.visibleTextEditors.filter(({ document }) => isAnnotation(document));
    const editor = editors.find((each) => each === this.latest) ?? editors[0];
    if (!editor) return void vscode.window.showWarningMessage('Open an AMR or UMR file first.');
    this.panel?.dispose();
    if (!hasGroup) await vscode.commands.executeCommand('workbench.action.newGroupRight');
    this.panel = new ReviewPanel(this.server, this.extension, editor);
  }
}
