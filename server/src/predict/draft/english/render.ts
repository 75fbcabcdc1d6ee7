import { freshVariable } from '../../../rewrite/variables';
import { printNode, printRanges, type Layout, type NewBranch, type NewNode } from '../../../syntax/print';
import { nodesOf, type DraftNode } from './draft';

export type Variables = ReadonlyMap<DraftNode, string>;

/** How one concept, role or constant is written, given the options that it was chosen from. */
type Spell = (text: string, options?: readonly string[]) => string;

export function nameVariables(top: DraftNode, prefix: string, avoid: Iterable<string>): Variables {
  const taken = new Set(avoid);
  const name = ({ concept }: DraftNode): string => {
    const placeholder = `${prefix}${concept.toLowerCase()}`;
    if (!/^V\d+$/.test(concept) || taken.has(placeholder)) return freshVariable(prefix, concept, taken);
    taken.add(placeholder);
    return placeholder;
  };
  return new Map([...nodesOf(top)].map((node) => [node, name(node)]));
}

/** The graph with AMR's alignment marks, as in `rain-01~e.2`. */
export function printMarkedGraph(top: DraftNode, variables: Variables): string {
  const mark = ({ words: [word] }: DraftNode): string => (word ? `~e.${word.index}` : '');
  return printNode(treeOf(top, variables, (text) => text, mark));
}

export function printGraph(top: DraftNode, variables: Variables, layout?: Layout): string {
  return printNode(
    treeOf(top, variables, (text) => text),
    layout,
  );
}

/** The graph in the editor's snippet syntax: each guess is a choice, or else a placeholder. */
export function printSnippet(top: DraftNode, variables: Variables, layout?: Layout): string {
  let stops = 0;
  const spell: Spell = (text, options) => {
    if (!options) return escapeSnippet(text);
    if (options.length === 1) return `\${${++stops}:${escapeSnippet(text)}}`;
    return `\${${++stops}|${options.map((option) => option.replace(/[\\,|]/g, '\\$&')).join(',')}|}`;
  };
  return printNode(treeOf(top, variables, spell), layout);
}

export function escapeSnippet(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

/** @param positions For each word of the parse, its place among the words that alignments count. */
export function printAlignments(variables: Variables, positions: readonly number[]): string[] {
  return Array.from(variables, ([{ words }, variable]) => {
    return `${variable}: ${printRanges(words.flatMap(({ index }) => positions[index] ?? []))}`;
  });
}

function treeOf(top: DraftNode, variables: Variables, spell: Spell, mark?: (node: DraftNode) => string): NewNode {
  const written = new Set<DraftNode>();
  const write = (node: DraftNode): NewNode => {
    written.add(node);
    const concept = spell(node.concept, node.options) + (mark?.(node) ?? '');
    const branches = node.branches.map(({ role, options, target, values }): NewBranch => {
      const name = spell(role, options);
      if (typeof target === 'string') return [name, spell(target, values)];
      return [name, written.has(target) ? (variables.get(target) ?? '') : write(target)];
    });
    return { variable: variables.get(node) ?? '', concept, branches };
  };
  return write(top);
}
