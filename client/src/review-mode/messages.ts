import type { ReviewAnswer, ReviewState } from '../../../server/src/lsp/protocol';

/** `turn` counts what has been sent to the page, so that a reply names what the annotator saw. */
export type ToPage = ReviewState & { readonly turn: number };

export type Reply = ReviewAnswer | 'skip';

export type FromPage =
  | { readonly kind: 'ready' }
  | { readonly kind: 'leave' }
  | { readonly kind: 'save' }
  | { readonly kind: 'reply'; readonly turn: number; readonly reply: Reply };
