import type { Block } from '../document/block';
import type { Change } from '../rewrite/change';
import type { Span } from '../text/span';
import type { Related, Severity } from './check';

/** It holds no tree, so any number can be kept. `Checker.fixes` builds its fixes. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly block: Block;
  readonly span: Span;
  readonly related: readonly Required<Related>[];
  /** It stands for every such place in the file, and `Checker.fixAll` with its code mends them all. */
  readonly isFileWide: boolean;
  readonly isQuiet: boolean;
  /** Only on a finding that has just been made for the sake of its fixes. */
  readonly fixes: (() => readonly Change[]) | undefined;
}

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info', 'hint'];

export function byPlace(a: Finding, b: Finding): number {
  return a.span.start - b.span.start;
}
