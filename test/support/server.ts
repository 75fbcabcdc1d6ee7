import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { CLI } from './cli';

/** What our VS Code client announces, less snippets, so that results can be compared as plain text. */
export const OWN_CLIENT = {
  experimental: { umr: true },
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } },
  textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } },
  window: { showDocument: { support: true }, workDoneProgress: true },
};

/** An editor, as far as `umr lsp` can tell. */
export class Editor {
  readonly process;
  readonly connection;
  readonly files = new Map<string, File>();
  messages: string[] = [];
  prompts = [];
  /** For each question to come: text to type, the label to pick, or a function of the items. */
  answers = [];
  shown;
  /** The latest diagnostics of every URI, open or not. */
  readonly published = new Map<string, unknown[]>();
  private opened = 0;
  onProgress: (token: string) => unknown = () => {};

  constructor(env = {}) {
    this.process = spawn(process.execPath, [CLI, 'lsp', '--stdio'], {
      env: { ...process.env, ...env },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.connection = createMessageConnection(
      new StreamMessageReader(this.process.stdout),
      new StreamMessageWriter(this.process.stdin),
    );
    const { connection } = this;
    connection.onNotification('textDocument/publishDiagnostics', (params) => {
      this.published.set(params.uri, params.diagnostics);
      this.files.get(params.uri)?.receive(params);
    });
    connection.onNotification('window/showMessage', ({ message }) => void this.messages.push(message));
    connection.onRequest('workspace/applyEdit', ({ edit }) => ({ applied: this.apply(edit) }));
    connection.onRequest('window/showDocument', (params) => ((this.shown = params), { success: true }));
    connection.onRequest('umr/show', (params) => ((this.shown = params), null));
    connection.onRequest(
      'window/workDoneProgress/create',
      ({ token }) => void setImmediate(() => this.onProgress(token)),
    );
    for (const method of ['umr/pick', 'umr/pickMany', 'umr/ask'])
      connection.onRequest(method, (prompt) => this.answer(method, prompt));
    connection.listen();
  }

  static async start(capabilities: object = OWN_CLIENT, { env = {}, settings = undefined } = {}) {
    const editor = new Editor(env);
    await editor.connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      capabilities,
      initializationOptions: { umr: settings },
    });
    await editor.connection.sendNotification('initialized', {});
    return editor;
  }

  async stop() {
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    this.connection.dispose();
  }

  /** `‸` marks the cursor, and a second one the end of the selection. */
  async open(marked: string, language = 'amr', uri = `untitled:${++this.opened}`) {
    const file = new File(this, marked, language, uri);
    this.files.set(uri, file);
    [this.messages, this.prompts] = [[], []];
    await this.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: language, version: 1, text: file.text },
    });
    await file.diagnostics();
    return file;
  }

  apply({ changes = {}, documentChanges = [] }) {
    for (const [uri, edits] of Object.entries(changes)) this.files.get(uri).edit(edits);
    for (const { textDocument, edits } of documentChanges) {
      const file = this.files.get(textDocument.uri);
      if (file.document.version !== textDocument.version) return false;
      file.edit(edits);
    }
    return true;
  }

  private answer(method, prompt) {
    this.prompts.push(prompt);
    const answer = this.answers.shift() ?? null;
    if (typeof answer === 'function') {
      const given = answer(prompt.items);
      return method === 'umr/ask' && typeof given === 'number' ? prompt.items[given].label : given;
    }
    if (answer === null || method === 'umr/ask') return answer;
    const index = prompt.items.findIndex(({ label }) => label.includes(answer));
    assert.ok(index >= 0, `"${answer}" is not among ${prompt.items.map(({ label }) => label).join(', ')}`);
    return index;
  }
}

export class File {
  document: TextDocument;
  range;
  private published;
  private waiting = [];

  constructor(
    readonly editor: Editor,
    marked: string,
    language: string,
    readonly uri: string,
  ) {
    this.document = TextDocument.create(uri, language, 1, marked.replaceAll('‸', ''));
    const start = Math.max(0, marked.indexOf('‸'));
    this.select(start, Math.max(start, marked.lastIndexOf('‸') - 1));
  }

  get text() {
    return this.document.getText();
  }

  select(start: number, end = start) {
    this.range = { start: this.document.positionAt(start), end: this.document.positionAt(end) };
    return this;
  }

  /** Puts the cursor just inside the first occurrence of the text. */
  at(text: string) {
    assert.ok(this.text.includes(text), `"${text}" is not in\n${this.text}`);
    return this.select(this.text.indexOf(text) + 1);
  }

  textOf({ range }) {
    return this.document.getText(range);
  }

  receive(params) {
    this.published = params;
    for (const wake of this.waiting.splice(0)) wake();
  }

  /** Those of the current version, once they satisfy the condition. */
  async diagnostics(isReady: (diagnostics) => boolean = () => true) {
    while (this.published?.version !== this.document.version || !isReady(this.published.diagnostics)) {
      await new Promise((wake) => this.waiting.push(wake));
    }
    return this.published.diagnostics;
  }

  async errors() {
    return (await this.diagnostics())
      .filter(({ severity }) => severity === 1)
      .map(({ code, message }) => `${code}: ${message}`);
  }

  edit(edits) {
    const offsetOf = ({ range }) => this.document.offsetAt(range.start);
    const contentChanges = edits
      .toSorted((a, b) => offsetOf(a) - offsetOf(b))
      .reverse()
      .map(({ range, newText }) => ({ range, text: newText }));
    const version = this.document.version + 1;
    TextDocument.update(this.document, contentChanges, version);
    void this.editor.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: this.uri, version },
      contentChanges,
    });
  }

  close() {
    this.editor.files.delete(this.uri);
    return this.editor.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri } });
  }

  type(newText: string) {
    this.edit([{ range: this.range, newText }]);
  }

  request(method: string, params = {}, ...token) {
    const { uri, range } = this;
    return this.editor.connection.sendRequest(
      `textDocument/${method}`,
      {
        textDocument: { uri },
        position: range.start,
        range,
        ...params,
      },
      ...token,
    );
  }

  async hover() {
    return (await this.request('hover'))?.contents.value;
  }

  actions(only?: string[]) {
    return this.request('codeAction', { context: { diagnostics: [], only } });
  }

  /** Chooses the code action whose title matches, and gives the text that results. */
  async choose(title: RegExp, ...answers) {
    const actions = await this.actions();
    const action = actions.find((each) => title.test(each.title));
    assert.ok(action, `${title} is not among ${actions.map((each) => each.title).join('; ')}`);
    if (action.command) return this.run(action.command.command.replace('umr.', ''), ...answers);
    this.editor.apply(action.edit ?? (await this.editor.connection.sendRequest('codeAction/resolve', action)).edit);
    return this.text;
  }

  async run(command: string, ...answers) {
    this.editor.answers = answers;
    const target = { uri: this.uri, range: this.range };
    await this.editor.connection.sendRequest('workspace/executeCommand', {
      command: `umr.${command}`,
      arguments: [target],
    });
    return this.text;
  }

  async completions() {
    return (await this.request('completion'))?.items ?? [];
  }

  async complete(label: string) {
    const items = await this.completions();
    const item = items.find((each) => each.label === label);
    assert.ok(
      item,
      `${label} is not among ${items
        .map((each) => each.label)
        .slice(0, 30)
        .join(' ')}`,
    );
    this.edit([item.textEdit, ...(item.additionalTextEdits ?? [])]);
    return this.text;
  }
}

/** One server for all the tests of a `describe`. */
export function useEditor(...options: Parameters<typeof Editor.start>) {
  const handle = {
    editor: undefined as Editor,
    open: (...args: Parameters<Editor['open']>) => handle.editor.open(...args),
  };
  before(async () => (handle.editor = await Editor.start(...options)));
  after(() => handle.editor.stop());
  return handle;
}

/** A UMR sentence block. */
export function block(number: number, words: string, graph = '', alignment = '', document = '') {
  const section = (heading: string, body: string) => `# ${heading}:\n${body && `${body}\n`}\n`;
  const index = words
    .replaceAll('‸', '')
    .split(' ')
    .map((_, at) => at + 1)
    .join(' ');
  const header = `${'#'.repeat(80)}\n# :: snt${number}\nIndex: ${index}\nWords: ${words}\n\n`;
  return `${header}${section('sentence level graph', graph)}${section('alignment', alignment)}${section('document level annotation', document)}\n`;
}
