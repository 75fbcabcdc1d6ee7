import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type MessageConnection,
} from 'vscode-languageserver/node';
import { LineIndex, type Position } from '../../server/src/text/lines';
import { lastPeak, reportingPeak } from './measure';

/** An editor with one file open, which does nothing but wait for the server, and so adds no time of its own. */
export class Client {
  readonly uri: string;
  readonly text: string;
  private readonly server: ChildProcess;
  private readonly connection: MessageConnection;
  private readonly lines: LineIndex;
  private version = 0;
  private onDiagnostics = (): void => {};

  constructor(private readonly path: string) {
    this.uri = pathToFileURL(path).href;
    this.text = readFileSync(path, 'utf8');
    this.lines = new LineIndex(this.text);
    this.server = spawn(process.execPath, [...reportingPeak(), 'dist/cli.cjs', 'lsp', '--stdio'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.connection = createMessageConnection(
      new StreamMessageReader(this.server.stdout!),
      new StreamMessageWriter(this.server.stdin!),
    );
    this.connection.onNotification('textDocument/publishDiagnostics', ({ version }: { version: number }) => {
      if (version === this.version) this.onDiagnostics();
    });
    // Edits are accepted but not applied, and every question is dismissed.
    this.connection.onRequest((method: string) => (method === 'workspace/applyEdit' ? { applied: true } : null));
    this.connection.listen();
  }

  async initialize(): Promise<void> {
    const capabilities = {
      experimental: { umr: true },
      textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } }, foldingRange: { rangeLimit: 5000 } },
    };
    await this.send('initialize', { processId: null, rootUri: null, capabilities });
    await this.connection.sendNotification('initialized', {});
  }

  open(): Promise<void> {
    const textDocument = { uri: this.uri, languageId: this.path.slice(-3), version: ++this.version, text: this.text };
    return this.untilDiagnostics('didOpen', { textDocument });
  }

  /** Types a letter at the position, or on an odd round deletes it again. */
  keystroke(start: Position, round: number): Promise<void> {
    const range = { start, end: { ...start, character: start.character + (round % 2) } };
    const textDocument = { uri: this.uri, version: ++this.version };
    return this.untilDiagnostics('didChange', {
      textDocument,
      contentChanges: [{ range, text: round % 2 ? '' : 'x' }],
    });
  }

  /** The ends of the pattern's matches, spread evenly over the file. */
  places(pattern: RegExp, count: number): Position[] {
    const ends = Array.from(this.text.matchAll(pattern), (match) => match.index + match[0].length);
    return Array.from({ length: ends.length && count }, (_, at) =>
      this.lines.positionAt(ends[Math.floor((at * ends.length) / count)]!),
    );
  }

  send(method: string, params: object): Promise<unknown> {
    return this.connection.sendRequest(method, params);
  }

  /** With the process that runs the models. */
  megabytesNow(): number | undefined {
    return megabytesOf((pid, parent) => pid === this.server.pid || parent === this.server.pid);
  }

  /** Gives the server's peak memory, plus what the process of the models has by then. */
  async stop(): Promise<number> {
    const ofModels = megabytesOf((_, parent) => parent === this.server.pid);
    await this.connection.sendRequest('shutdown');
    await Promise.all([once(this.server, 'exit'), this.connection.sendNotification('exit')]);
    this.connection.dispose();
    return lastPeak() + (ofModels ?? 0);
  }

  private untilDiagnostics(method: string, params: object): Promise<void> {
    return new Promise((resolve) => {
      this.onDiagnostics = resolve;
      void this.connection.sendNotification(`textDocument/${method}`, params);
    });
  }
}

/** Needs `ps`, so it is undefined on Windows. */
function megabytesOf(isWanted: (pid: number, parent: number) => boolean): number | undefined {
  if (process.platform === 'win32') return undefined;
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .reduce((sum, [pid, parent, kilobytes]) => sum + (isWanted(pid!, parent!) ? kilobytes! / 1024 : 0), 0);
}
