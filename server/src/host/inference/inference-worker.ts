import { Worker } from 'node:worker_threads';
import { ModelError, type Inference } from '../../language/inference';
import type { Reply, Request } from './messages';
import type { InferenceOptions } from './onnx';
import { loadRuntime } from './runtime';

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

/** Runs the models in one long-lived thread, which starts on first use and again after it dies. */
export class InferenceWorker {
  private readonly queues: Record<Priority, Job[]> = { cursor: [], bulk: [] };
  private readonly metadata = new Map<string, unknown>();
  private thread: Worker | undefined;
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

  /** Waits for the run in hand, since ending a thread inside ONNX Runtime aborts the whole process. */
  async close(): Promise<void> {
    this.closed = true;
    await this.draining;
    await this.thread?.terminate();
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
    const thread = (this.thread ??= await this.start());
    return new Promise((resolve, reject) => {
      this.running = { request, resolve, reject };
      thread.postMessage(request);
    });
  }

  private async start(): Promise<Worker> {
    const { script, folder, threads } = this.options;
    // A later thread can load the native library only if the main thread holds it too. The thread reports a failure.
    await loadRuntime().catch(() => undefined);
    const thread = new Worker(script, { workerData: { folder, threads } });
    let cause = 'it ended early';
    thread.on('message', (reply: Reply) => {
      this.receive(reply);
    });
    thread.on('error', (error) => (cause = error.message));
    thread.on('exit', () => {
      this.thread = undefined;
      if (this.closed && !this.running) return;
      const message = `The thread that runs the models stopped (${cause}). The next request restarts it.`;
      this.options.onStatus?.({ state: 'failed', model: 'worker', message });
      this.receive({ kind: 'error', fault: 'worker', message });
    });
    return thread;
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
