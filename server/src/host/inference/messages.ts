import type { ModelFault, Tensors } from '../../language/inference';
import type { ModelStatus } from './model-files';

/** One call of a method of `OnnxInference`. */
export type Request =
  | { readonly method: 'load'; readonly models: readonly string[] }
  | { readonly method: 'pieces'; readonly words: readonly string[] }
  | { readonly method: 'run'; readonly model: string; readonly inputs: Tensors };

/** Requests are answered in their order, so an answer needs no id. */
export type Reply =
  | { readonly kind: 'result'; readonly value: unknown }
  | { readonly kind: 'error'; readonly fault: ModelFault; readonly message: string }
  | { readonly kind: 'status'; readonly status: ModelStatus };
