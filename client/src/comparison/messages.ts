import type { SideBySide } from '../../../server/src/lsp/protocol';

export type PairedSentence = SideBySide['sentences'][number];
export type Row = PairedSentence['rows'][number];
export type Difference = Row['differences'][number];

export interface ToPage {
  readonly names: readonly string[];
  readonly comparison: SideBySide;
}

export type FromPage = { readonly kind: 'ready' } | { readonly kind: 'reveal'; readonly id: string };

/** Names a row or one of its differences by what it says, so that it is found again after a file has been edited. */
export function idOf({ label }: PairedSentence, { nodes }: Row, difference?: Difference): string {
  return JSON.stringify([label, nodes.map((node) => node?.variable), difference?.texts]);
}
