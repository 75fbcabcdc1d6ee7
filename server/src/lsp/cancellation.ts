import { AsyncLocalStorage } from 'node:async_hooks';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';

/** The user dismissed a question or cancelled the work. Nothing needs saying. */
export class Cancelled extends Error {}

const currentRequest = new AsyncLocalStorage<CancellationToken>();

/** Answers a request, unless the client cancels it. Long work stops at its next `throwIfCancelled`. */
export async function cancellable<T>(token: CancellationToken, work: () => Promise<T>): Promise<T> {
  try {
    if (!token.isCancellationRequested) {
      const result = await currentRequest.run(token, work);
      if (!token.isCancellationRequested) return result;
    }
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
  throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.');
}

export function throwIfCancelled(): void {
  if (currentRequest.getStore()?.isCancellationRequested) throw new Cancelled();
}
