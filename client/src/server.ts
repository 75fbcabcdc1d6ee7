import * as vscode from 'vscode';
import {
  LanguageClient,
  State,
  TransportKind,
  type LanguageClientOptions,
  type StaticFeature,
} from 'vscode-languageclient/node';
import type {
  ClientRequests,
  CommandTarget,
  ExperimentalCapabilities,
  ServerRequests,
} from '../../server/src/lsp/protocol';

const LANGUAGES = ['amr', 'umr'];

export function isAnnotation(document: vscode.TextDocument): boolean {
  return LANGUAGES.includes(document.languageId);
}

/** The language server, with our own requests typed. */
export class Server {
  readonly client: LanguageClient;

  constructor(context: vscode.ExtensionContext) {
    const module = context.asAbsolutePath('dist/server.cjs');
    this.client = new LanguageClient('umr', 'UMR', { module, transport: TransportKind.ipc }, this.options());
    this.client.registerFeature(ownClientFeature);
  }

  /** The extension also wakes for plain text, which needs no server. A request starts it too. */
  async startWhenNeeded(subscriptions: vscode.Disposable[]): Promise<void> {
    const start = async (document: vscode.TextDocument): Promise<void> => {
      if (isAnnotation(document) && this.client.state === State.Stopped) await this.client.start();
    };
    subscriptions.push(vscode.workspace.onDidOpenTextDocument(start));
    await Promise.all(vscode.workspace.textDocuments.map(start));
  }

  request<Method extends keyof ServerRequests>(
    method: Method,
    params: ServerRequests[Method][0],
  ): Promise<ServerRequests[Method][1]> {
    return this.client.sendRequest(method, params);
  }

  onRequest<Method extends keyof ClientRequests>(
    method: Method,
    handle: (params: ClientRequests[Method][0]) => Promise<ClientRequests[Method][1]>,
  ): vscode.Disposable {
    return this.client.onRequest(method, handle);
  }

  private options(): LanguageClientOptions {
    return {
      documentSelector: LANGUAGES.map((language) => ({ language })),
      initializationOptions: () => ({ umr: vscode.workspace.getConfiguration().get('umr') }),
      synchronize: { configurationSection: 'umr' },
      middleware: {
        // From the palette or a key, a command applies where the cursor is.
        executeCommand: (command, args, next): unknown =>
          next(command, (args[0] as Partial<CommandTarget> | undefined)?.range ? args : [this.cursor()]),
        handleDiagnostics: (uri, diagnostics, next) => next(uri, canBeMended(uri) ? diagnostics.map(linkToManual) : []),
      },
    };
  }

  private cursor(): CommandTarget | undefined {
    const editor = vscode.window.activeTextEditor;
    const { code2ProtocolConverter: convert } = this.client;
    return editor && { uri: convert.asUri(editor.document.uri), range: convert.asRange(editor.selection) };
  }
}

/** The older side of a diff is a document too, under a scheme that cannot be written. */
function canBeMended({ scheme }: vscode.Uri): boolean {
  return scheme === 'untitled' || vscode.workspace.fs.isWritableFileSystem(scheme) === true;
}

/** The server links to the manual's file, which would open as raw Markdown, at its top. */
function linkToManual(diagnostic: vscode.Diagnostic): vscode.Diagnostic {
  if (typeof diagnostic.code === 'object') {
    const query = JSON.stringify([diagnostic.code.value]);
    diagnostic.code.target = vscode.Uri.from({ scheme: 'command', path: 'umr.openManual', query });
  }
  return diagnostic;
}

const ownClientFeature: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { umr: true } satisfies ExperimentalCapabilities;
  },
  initialize() {},
  getState: () => ({ kind: 'static' }),
  clear() {},
};
