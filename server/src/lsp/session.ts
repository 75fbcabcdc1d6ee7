import {
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  TextDocuments,
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  type Range,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import { Checker } from '../checks/checker';
import { dialectOf } from '../document/dialect';
import { Document } from '../document/document';
import { Advisor } from '../editor/advisor';
import { cursorAt, type Cursor } from '../editor/cursor';
import { PatternError } from '../graph/pattern';
import { UserError } from '../host/errors';
import { InferencePool } from '../host/inference/pool';
import { bundlePath, MODELS_FOLDER } from '../host/installation';
import { ModelError } from '../language/inference';
import { TextRefused } from '../language/parser';
import type { Position } from '../text/lines';
import { Refusal } from '../text/refusal';
import { cancellable } from './cancellation';
import { Configuration } from './configuration';
import { Projects } from './projects';
import { MODEL_STATUS, type ExperimentalCapabilities, type ModelStatus, type ServerRequests } from './protocol';
import { supportsOf } from './supports';
import type { OpenDocument } from './translate';

/** What the features of one connection share. */
export class Session {
  capabilities: ClientCapabilities = {};
  supports = supportsOf({});
  /** The first folder of the workspace, if there is one. */
  folder: string | undefined;
  readonly configuration = new Configuration(this);
  readonly projects = new Projects(this);
  readonly models = new InferencePool({
    script: bundlePath('worker'),
    folder: MODELS_FOLDER,
    // Few, so that the editor stays light, and work at the cursor waits for two runs at most.
    processes: 1,
    groupSize: 1,
    onStatus: (status) => this.showStatus(status),
  });
  private readonly warned = new Set<string>();

  /** Blocks, rather than the stock text document, whose cost for an edit grows with the file. */
  readonly documents = new TextDocuments<OpenDocument>({
    create: (uri, languageId, version, text) => {
      const document = new Document(
        text,
        languageId === 'amr' || languageId === 'umr' ? languageId : dialectOf(uri, text),
      );
      const advisor = new Advisor(this.models, () => this.configuration.skeletonSettings(uri), this.projects.of(uri));
      return { uri, version, document, advisor, checker: new Checker(document) };
    },
    update(file, changes, version) {
      file.document.editInTurn(changes);
      file.version = version;
      return file;
    },
  });

  constructor(readonly connection: Connection) {}

  get isOwnClient(): boolean {
    return (this.capabilities.experimental as ExperimentalCapabilities | undefined)?.umr === true;
  }

  /** A request handler for an open file. A file that is not open gets null. */
  forFile<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    handle: (file: OpenDocument, params: Params) => Result | Promise<Result>,
  ): (params: Params, token: CancellationToken) => Promise<Result | null> {
    return (params, token) =>
      answer(token, async () => {
        const file = this.documents.get(params.textDocument.uri);
        return file ? handle(file, params) : null;
      });
  }

  forCursor<
    Params extends { textDocument: TextDocumentIdentifier } & ({ position: Position } | { range: Range }),
    Result,
  >(
    handle: (cursor: Cursor, file: OpenDocument, params: Params) => Result | Promise<Result>,
  ): (params: Params, token: CancellationToken) => Promise<Result | null> {
    return this.forFile((file, params) => {
      const range = 'position' in params ? { start: params.position, end: params.position } : params.range;
      return handle(cursorAt(file, range), file, params);
    });
  }

  onRequest<Method extends keyof ServerRequests>(
    method: Method,
    handle: (params: ServerRequests[Method][0]) => ServerRequests[Method][1] | Promise<ServerRequests[Method][1]>,
  ): void {
    this.connection.onRequest(method, (params: ServerRequests[Method][0], token: CancellationToken) =>
      answer(token, async () => handle(params)),
    );
  }

  /** Hints and colours depend on the settings, which the editor cannot know. */
  refreshViews(): void {
    const { inlayHint, semanticTokens } = this.capabilities.workspace ?? {};
    if (inlayHint?.refreshSupport) void this.connection.languages.inlayHint.refresh();
    if (semanticTokens?.refreshSupport) void this.connection.languages.semanticTokens.refresh();
  }

  tell(message: string, type: MessageType = MessageType.Info): void {
    // An editor makes a link, even to a command, of `[text](target)` in a message.
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type,
      message: message.replaceAll('](', '] ('),
    });
  }

  warnOnce(message: string, subject = message): void {
    if (!this.warned.has(subject)) this.tell(message, MessageType.Warning);
    this.warned.add(subject);
  }

  private showStatus(status: ModelStatus): void {
    if (this.isOwnClient) void this.connection.sendNotification(MODEL_STATUS, status);
    if (status.state === 'failed')
      this.warnOnce(`${status.message} Checks and the rules for split roles still work.`, 'models');
  }
}

/** Whether an error's message is written for users. */
export function isExpected(error: unknown): error is Error {
  return [Refusal, UserError, ModelError, TextRefused, PatternError].some((kind) => error instanceof kind);
}

async function answer<T>(token: CancellationToken, work: () => Promise<T>): Promise<T> {
  try {
    return await cancellable(token, work);
  } catch (error) {
    throw isExpected(error) ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
  }
}
