import { diffLines } from 'diff';
import type { BlockEdits, Document } from '../document/document';
import { applyEdits } from '../text/edits';

const CONTEXT = 2;

/** A unified diff. Blocks are compared one by one, as comparing whole files takes the square of the changes. */
export function unifiedDiff(path: string, document: Document, edits: BlockEdits): string {
  const lines = document.blocks.flatMap((block) => {
    const own = edits.get(block);
    if (!own) return marked(' ', block.text);
    const parts = diffLines(block.text, applyEdits(block.text, own));
    return parts.flatMap(({ added, removed, value }) => marked(added ? '+' : removed ? '-' : ' ', value));
  });
  const isShown = (at: number): boolean =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some((line) => line[0] !== ' ');

  let output = `--- ${path}\n+++ ${path}\n`;
  let [oldLine, newLine] = [1, 1];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    while (end < lines.length && isShown(end) === isShown(start)) end++;
    const run = lines.slice(start, end);
    const [oldCount, newCount] = ['+', '-'].map((sign) => run.filter((line) => line[0] !== sign).length);
    if (isShown(start)) output += `@@ -${oldLine},${oldCount} +${newLine},${newCount} @@\n${run.join('')}`;
    oldLine += oldCount!;
    newLine += newCount!;
  }
  return output;
}

function marked(sign: string, text: string): string[] {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  return lines.map((line) => sign + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`));
}
