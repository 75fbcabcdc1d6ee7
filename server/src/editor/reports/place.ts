import type { Block } from '../../document/block';
import type { Document, Range } from '../../document/document';
import { sentenceLabel } from '../../document/summary';
import type { Span } from '../../text/span';

export interface ReportedPlace {
  /** A path or a URI, as the caller named it. */
  readonly file: string;
  readonly sentence: string;
  readonly range: Range;
}

export function placeOf(file: string, document: Document, block: Block, span: Span): ReportedPlace {
  return { file, sentence: sentenceLabel(block), range: document.rangeOf(block, span) };
}
