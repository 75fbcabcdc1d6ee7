import { nodesOf, type DraftNode } from '../graph/draft';
import { printNode, type Layout, type NewBranch, type NewNode } from '../syntax/print';
import { freshVariable } from './variables';

export type Variables = ReadonlyMap<DraftNode, string>;

/** @param prefix What they begin with, such as `s12`. */
export function nameVariables(top: DraftNode, prefix: string, avoid: Iterable<string> = []): Variables {
  const taken = new Set(avoid);
  const name = ({ concept }: DraftNode): string => {
    const placeholder = `${prefix}${concept.toLowerCase()}`;
    if (!/^V\d+$/.test(concept) || taken.has(placeholder)) return freshVariable(prefix, concept, taken);
    taken.add(placeholder);
    return placeholder;
  };
  return new Map([...nodesOf(top)].map((node) => [node, name(node)]));
}

/** Each node is written out where it is first mentioned. */
export function printDraft(top: DraftNode, variables: Variables, layout?: Layout): string {
  const written = new Set<DraftNode>();
  const write = (node: DraftNode): NewNode => {
    written.add(node);
    const branches = node.branches.map(({ role, target }): NewBranch => {
      if (typeof target === 'string') return [role, target];
      return [role, written.has(target) ? variables.get(target)! : write(target)];
    });
    return { variable: variables.get(node)!, concept: node.concept, branches };
  };
  return printNode(write(top), layout);
}
