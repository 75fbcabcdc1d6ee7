import { fork, type ChildProcess } from 'node:child_process';
import { ModelError, type Inference } from '../../language/inference';
import type { Reply, Request } from './messages';
import type { InferenceOptions } from './onnx';

/** `cursor` is for what a user is waiting on; it goes ahead of all `bulk` work. */
export type Priority = 'cursor' | 'bulk';

export interface WorkerOptions extends InferenceOptions {
  /** The path of the bundled worker.ts. */
  readonly script: string;
}

interface Job {
  readonly request: Request;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Runs the models in one long-lived process, which starts on first use and again after it dies. A thread would not do:
 * ONNX Runtime aborts a process that exits during a run, and on macOS one that calls `process.exit` at all.
 */
export class InferenceWorker {
  private readonly queues: Record<Priority, Job[]> = { cursor: [], bulk: [] };
  private readonly metadata = new Map<string, unknown>();
  private child: ChildProcess | undefined;
  private running: Job | undefined;
  private draining: Promise<void> | undefined;
  private closed = false;

  constructor(private readonly options: WorkerOptions) {}

  at(priority: Priority): Inference {
    return {
      pieces: (words) => this.ask(priority, { method: 'pieces', words }),
      run: (model, inputs) => this.ask(priority, { method: 'run', model, inputs }),
      metadata: async (model) => {
        if (!this.metadata.has(model))
          this.metadata.set(model, await this.ask(priority, { method: 'metadata', model }));
        return this.metadata.get(model);
      },
    };
  }

  /** Waits for the run in hand. The process then has nothing left to do, and ends by itself. */
  async close(): Promise<void> {
    this.closed = true;
    await this.draining;
    if (this.child?.connected) this.child.disconnect();
  }

  private ask<T>(priority: Priority, request: Request): Promise<T> {
    return new Promise((resolve, reject) => {
      this.queues[priority].push({ request, resolve: resolve as Job['resolve'], reject });
      this.draining ??= this.drain();
    });
  }

  private async drain(): Promise<void> {
    for (let job = this.next(); job; job = this.next()) {
      await this.send(job.request).then(job.resolve, job.reject);
    }
    this.draining = undefined;
  }

  private next(): Job | undefined {
    return this.queues.cursor.shift() ?? this.queues.bulk.shift();
  }

  private async send(request: Request): Promise<unknown> {
    if (this.closed) throw new ModelError('worker', 'The models have been shut down.');
    const child = (this.child ??= this.start());
    return new Promise((resolve, reject) => {
      this.running = { request, resolve, reject };
      child.send(request);
    });
  }

  private start(): ChildProcess {
    const { script, folder, threads } = this.options;
    const child = fork(script, [JSON.stringify({ folder, threads })], {
      serialization: 'advanced',
      execArgv: [],
      // Standard output may be the server's connection.
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const stopped = (cause: string): void => {
      if (this.child !== child) return;
      this.child = undefined;
      if (this.closed && !this.running) return;
      const message = `The process that runs the models stopped (${cause}). The next request restarts it.`;
      this.options.onStatus?.({ state: 'failed', model: 'worker', message });
      this.receive({ kind: 'error', fault: 'worker', message });
    };
    return child
      .on('message', (reply: Reply) => this.receive(reply))
      .on('error', (error) => stopped(error.message))
      .on('exit', (status, signal) => stopped(signal ?? `status ${status}`));
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'status') {
      this.options.onStatus?.(reply.status);
      return;
    }
    if (reply.kind === 'result') this.running?.resolve(reply.value);
    else this.running?.reject(new ModelError(reply.fault, reply.message));
    this.running = undefined;
  }
}
