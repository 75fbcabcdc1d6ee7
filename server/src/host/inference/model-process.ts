import { fork, type ChildProcess } from 'node:child_process';
import { ModelError } from '../../language/inference';
import type { Reply, Request } from './messages';
import type { InferenceOptions } from './model-files';

export interface ProcessOptions extends InferenceOptions {
  /** The path of the bundled worker.ts. */
  readonly script: string;
}

/**
 * A process that runs the models. It starts on first use and again after it dies, and ends with its parent.
 * A thread would not do: ONNX Runtime aborts a process that exits during a run, and on macOS one that calls
 * `process.exit` at all.
 */
export class ModelProcess {
  private readonly waiting: { resolve(value: unknown): void; reject(error: ModelError): void }[] = [];
  private child: ChildProcess | undefined;

  constructor(private readonly options: ProcessOptions) {}

  /** How many requests it has yet to answer. */
  get load(): number {
    return this.waiting.length;
  }

  send(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      (this.child ??= this.start()).send(request);
      this.holdWhileBusy();
    });
  }

  private start(): ChildProcess {
    const child = fork(this.options.script, [this.options.folder], {
      serialization: 'advanced',
      // It makes few objects, and the tensors that they hold are freed only when their space fills.
      execArgv: ['--max-semi-space-size=1'],
      // Standard output may be the server's connection.
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    // A command ends only after its children, which on Windows hold the files that its output goes to.
    const dismiss = (): void => {
      this.child = undefined;
      child.ref();
      child.disconnect();
    };
    process.once('beforeExit', dismiss);
    const stopped = (cause: string): void => {
      if (this.child !== child) return;
      this.child = undefined;
      process.off('beforeExit', dismiss);
      const message = `The process that runs the models stopped (${cause}). The next request restarts it.`;
      this.options.onStatus?.({ state: 'failed', model: 'worker', message });
      for (const request of this.waiting.splice(0)) request.reject(new ModelError('worker', message));
    };
    return child
      .on('message', (reply: Reply) => this.child === child && this.receive(reply))
      .on('error', (error) => stopped(error.message))
      .on('exit', (status, signal) => stopped(signal ?? `status ${status}`));
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'status') this.options.onStatus?.(reply.status);
    else if (reply.kind === 'result') this.waiting.shift()?.resolve(reply.value);
    else this.waiting.shift()?.reject(new ModelError(reply.fault, reply.message));
    this.holdWhileBusy();
  }

  /** An idle process does not keep a command from ending. */
  private holdWhileBusy(): void {
    for (const handle of [this.child, this.child?.channel]) handle?.[this.load ? 'ref' : 'unref']();
  }
}
