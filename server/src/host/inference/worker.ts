// The entry point of an inference process. `ModelProcess` is the other end.
import { ModelError } from '../../language/inference';
import type { Reply, Request } from './messages';
import { OnnxInference } from './onnx';

const inference = new OnnxInference({
  folder: process.argv[2]!,
  onStatus: (status) => {
    send({ kind: 'status', status });
  },
});

let answered = Promise.resolve();
process.on('message', (request: Request) => {
  answered = answered.then(() => answer(request));
});

async function answer(request: Request): Promise<void> {
  try {
    send({ kind: 'result', value: await resultOf(request) });
  } catch (error) {
    const { fault, message } = error instanceof ModelError ? error : new ModelError('runtime', String(error));
    send({ kind: 'error', fault, message });
  }
}

function resultOf(request: Request): Promise<unknown> {
  switch (request.method) {
    case 'load':
      return inference.load(request.models);
    case 'pieces':
      return inference.pieces(request.words);
    case 'run':
      return inference.run(request.model, request.inputs);
  }
}

function send(reply: Reply): void {
  // The other end may have gone meanwhile, which is no fault.
  process.send!(reply, () => undefined);
}
