// The entry point of the inference process. `InferenceWorker` is the other end.
import { ModelError } from '../../language/inference';
import type { Reply, Request } from './messages';
import { OnnxInference, type InferenceOptions } from './onnx';

const inference = new OnnxInference({
  ...(JSON.parse(process.argv[2]!) as InferenceOptions),
  onStatus: (status) => {
    send({ kind: 'status', status });
  },
});

process.on('message', (request: Request) => {
  answer(request).then(
    (value) => {
      send({ kind: 'result', value });
    },
    (error: unknown) => {
      const { fault, message } = error instanceof ModelError ? error : new ModelError('runtime', String(error));
      send({ kind: 'error', fault, message });
    },
  );
});

function answer(request: Request): Promise<unknown> {
  switch (request.method) {
    case 'pieces':
      return inference.pieces(request.words);
    case 'run':
      return inference.run(request.model, request.inputs);
    case 'metadata':
      return inference.metadata(request.model);
  }
}

function send(reply: Reply): void {
  // The server may have gone meanwhile, which is no fault.
  process.send!(reply, () => undefined);
}
