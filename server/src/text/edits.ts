import type { Span } from './span';

export interface TextEdit extends Span {
  readonly text: string;
}

export function replace(span: Span, text: string): TextEdit {
  return { start: span.start, end: span.end, text };
}

export function insert(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

export function remove(span: Span): TextEdit {
  return replace(span, '');
}

/** Insertions at one offset keep the order in which they were given. */
export function inTextOrder(edits: readonly TextEdit[]): TextEdit[] {
  return edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of inTextOrder(edits)) {
    if (edit.start < copied) throw new Error(`Edits overlap at offset ${edit.start}.`);
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/** Edits to `text` with the effect of `first` and then `second`, whose offsets refer to the result of `first`. */
export function composeEdits(text: string, first: readonly TextEdit[], second: readonly TextEdit[]): TextEdit[] {
  const between = applyEdits(text, first);
  const touched: (Span & { growth: number; later?: TextEdit })[] = [];
  let shift = 0;
  for (const edit of inTextOrder(first)) {
    const growth = edit.text.length - (edit.end - edit.start);
    touched.push({ start: edit.start + shift, end: edit.end + shift + growth, growth });
    shift += growth;
  }
  for (const later of second) touched.push({ start: later.start, end: later.end, growth: 0, later });
  touched.sort((a, b) => a.start - b.start);

  // Regions of the text in between that meet each other become one edit.
  const composed: TextEdit[] = [];
  shift = 0;
  for (let next = 0; next < touched.length;) {
    const { start } = touched[next]!;
    const shiftBefore = shift;
    const inside: TextEdit[] = [];
    let end = start;
    for (; next < touched.length && touched[next]!.start <= end; next++) {
      const { later, growth, end: regionEnd } = touched[next]!;
      end = Math.max(end, regionEnd);
      shift += growth;
      if (later) inside.push({ start: later.start - start, end: later.end - start, text: later.text });
    }
    composed.push({
      start: start - shiftBefore,
      end: end - shift,
      text: applyEdits(between.slice(start, end), inside),
    });
  }
  return composed;
}
