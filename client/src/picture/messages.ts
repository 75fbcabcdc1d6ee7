import type { Picture, ReviewStep, ServerRequests } from '../../../server/src/lsp/protocol';

export type { Picture };
export type Position = Picture['nodes'][number]['position'];

export type ToPage =
  | { readonly kind: 'picture'; readonly uri: string; readonly picture: Picture }
  | { readonly kind: 'options'; readonly uri: string; readonly version: number; readonly step: ReviewStep }
  | { readonly kind: 'export' };

export type FromPage =
  | { readonly kind: 'ready' }
  | { readonly kind: 'reveal'; readonly uri: string; readonly position: Position }
  | { readonly kind: 'ask'; readonly uri: string; readonly key: string }
  | ({ readonly kind: 'answer' } & ServerRequests['umr/reviewAnswer'][0])
  | { readonly kind: 'no-svg'; readonly reason: string }
  | { readonly kind: 'svg'; readonly svg: string };
