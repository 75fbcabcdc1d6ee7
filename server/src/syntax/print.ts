/** A node that is not in any text yet. A string as a target is a variable or a constant, written as it is. */
export interface NewNode {
  readonly variable: string;
  readonly concept: string;
  readonly branches?: readonly NewBranch[];
}

export type NewBranch = readonly [role: string, target: NewNode | string];

export const INDENT = '    ';
export const SEPARATOR = '#'.repeat(80);
export const HEADINGS = {
  graph: '# sentence level graph:',
  alignment: '# alignment:',
  document: '# document level annotation:',
} as const;

export interface Layout {
  /** The indentation of the line on which the node opens. */
  readonly indentation?: string;
  readonly step?: string;
  readonly lineBreak?: string;
}

/** Prints a new graph with a branch on each line; a name stays on one. Existing graphs are edited, never reprinted. */
export function printNode(node: NewNode, { indentation = '', step = INDENT, lineBreak = '\n' }: Layout = {}): string {
  const inner = { indentation: indentation + step, step, lineBreak };
  const gap = node.concept === 'name' ? ' ' : lineBreak + inner.indentation;
  const branches = (node.branches ?? []).map((branch) => gap + printBranch(branch, inner));
  return `(${node.variable} / ${node.concept}${branches.join('')})`;
}

export function printBranch([role, target]: NewBranch, layout: Layout = {}): string {
  return `${role} ${typeof target === 'string' ? target : printNode(target, layout)}`;
}

export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

export function unquote(text: string): string {
  return /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}

/** Word positions, counted from 0, as the ranges of an alignment line, which count from 1. */
export function printRanges(words: readonly number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const word of [...new Set(words)].sort((a, b) => a - b)) {
    const open = ranges.at(-1);
    if (open?.[1] === word) open[1]++;
    else ranges.push([word + 1, word + 1]);
  }
  return ranges.map((range) => range.join('-')).join(',') || '0-0';
}
