import * as vscode from 'vscode';

/** Keeps track of the last editor that suits a page, and says when its cursor or text has come to rest. */
export class Follower implements vscode.Disposable {
  editor: vscode.TextEditor | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document === this.editor?.document && this.follow()),
  );

  constructor(
    private readonly suits: (document: vscode.TextDocument) => boolean,
    private readonly pauseMilliseconds: number,
    private readonly onRest: (editor: vscode.TextEditor) => unknown,
  ) {}

  follow(editor = this.editor): void {
    if (!editor || !this.suits(editor.document)) return;
    this.editor = editor;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.onRest(editor), this.pauseMilliseconds);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }
}
