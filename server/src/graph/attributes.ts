import type { Edge, Node } from './sentence';
import { respeltRole } from '../schema/spellings';

/** An annotator's decision counts in any spelling, such as `:MODSTR` for `:modal-strength`. */
export function attributeOf(node: Node, role: string): Edge | undefined {
  return node.edges.find((edge) => isRole(edge.role, role));
}

export function isRole(written: string, role: string): boolean {
  return written === role || (!written.startsWith(':ARG') && respeltRole(written, 'umr') === role);
}

export function isNegated(node: Node): boolean {
  return attributeOf(node, ':polarity')?.value === '-';
}
