import type { Node, Sentence } from '../graph/sentence';
import { INDENT, type Layout } from '../syntax/print';
import { remove, replace, type TextEdit } from '../text/edits';
import { endsLine, indentationAt, lineBreakOf, lineStart, skipBlanks, startsLine, wholeLine } from '../text/lines';
import { encloses, textOf, type Span } from '../text/span';

/** How a new branch of this node should be laid out, to look like those that the annotator wrote. */
export function branchLayout(sentence: Sentence, node: Node): Required<Layout> {
  const { source } = sentence;
  const step = indentStep(sentence) ?? INDENT;
  const sibling = node.tree.branches.findLast((branch) => startsLine(source, branch.start));
  const indentation = sibling ? indentationAt(source, sibling.start) : indentationAt(source, node.tree.start) + step;
  return { indentation, step, lineBreak: lineBreakOf(source) };
}

/** How far the annotator indents the branches of the top, if the graph shows it. */
export function indentStep({ source, top }: Sentence): string | undefined {
  const first = top?.tree.branches.find((branch) => startsLine(source, branch.start));
  return (
    (first && indentationAt(source, first.start).slice(indentationAt(source, top!.tree.start).length)) || undefined
  );
}

/** The text of a span, with its later lines shifted as if its first line had the given indentation. */
export function reindented(source: string, span: Span, indentation: string): string {
  const old = indentationAt(source, span.start);
  return textOf(source, span).replace(
    /(\r\n?|\n)([ \t]*)(?=\S)/g,
    (_, lineBreak: string, own: string) => lineBreak + indentation + own.slice(old.length),
  );
}

/** Removes an item and the white space that led up to it, without pulling a bracket into a comment. */
export function removeItem({ source, syntax }: Sentence, item: Span): TextEdit {
  let start = item.start;
  while (/\s/.test(source[start - 1] ?? '')) start--;
  if (!startsLine(source, item.start)) return remove({ start, end: item.end });
  if (endsLine(source, item.end) && wholeLine(source, item.end).end > skipBlanks(source, item.end)) {
    return remove({ start: lineStart(source, item.start), end: wholeLine(source, item.end).end });
  }
  const next = skipBlanks(source, item.end);
  const followsComment = syntax.comments.some((comment) => comment.end === start) || isHeadingEnd(syntax, start);
  const staysOnLine = followsComment || (next < source.length && source[next] !== ')');
  return remove(staysOnLine ? { start: item.start, end: next } : { start, end: item.end });
}

/** Removes an item but for the comments in it. Those in `except` go too, as that part is being moved or deleted whole. */
export function removeAroundComments(sentence: Sentence, item: Span, except?: Span): TextEdit {
  const { source, syntax } = sentence;
  const kept = syntax.comments.filter((comment) => encloses(item, comment) && !(except && encloses(except, comment)));
  if (!kept.length) return removeItem(sentence, item);
  const newLine = lineBreakOf(source) + indentationAt(source, item.start);
  const before = /\s/.test(source[item.start - 1]!) ? '' : ' ';
  const text = before + kept.map((comment) => comment.text).join(newLine) + (endsLine(source, item.end) ? '' : newLine);
  return replace({ start: item.start, end: skipBlanks(source, item.end) }, text);
}

/** One span for each run of neighbouring items that are to go, since the edits that remove two of them would overlap. */
export function runsOf<Item extends Span>(items: readonly Item[], isDoomed: (item: Item) => boolean): Span[] {
  const runs: Span[] = [];
  items.forEach((item, at) => {
    if (!isDoomed(item)) return;
    const continued = at > 0 && runs.at(-1)?.end === items[at - 1]!.end ? runs.pop() : undefined;
    runs.push({ start: (continued ?? item).start, end: item.end });
  });
  return runs;
}

function isHeadingEnd({ sections }: Sentence['syntax'], offset: number): boolean {
  return Object.values(sections).some((section) => section.heading?.end === offset);
}
