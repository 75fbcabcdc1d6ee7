import type { DocumentView } from '../../../server/src/lsp/protocol';

export type { DocumentView };
export type ViewNode = DocumentView['nodes'][number];
export type ViewLink = DocumentView['links'][number];
export type Position = ViewNode['position'];

export const ACTIONS = ['confirmLink', 'moveLink', 'removeLink', 'acceptChain'] as const;
export type Action = (typeof ACTIONS)[number];

/** `stamp` names the version of the file that a view is of. Its positions mean nothing in any other. */
export interface ToPage {
  readonly stamp: string;
  readonly view: DocumentView;
}

export type FromPage =
  | { readonly kind: 'ready' }
  | { readonly kind: 'reveal' | Action; readonly stamp: string; readonly position: Position };
