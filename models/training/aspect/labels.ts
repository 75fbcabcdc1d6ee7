import { edgeOf } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';

const STRENGTH = /^:?((?:full|partial|neutral)-(?:affirmative|negative))$/;

export function aspectOf(node: Node): string | undefined {
  return edgeOf(node, ':aspect')?.value;
}

/** From the node's attribute, or else from the document graph. */
export function modalStrengthOf(sentence: Sentence, node: Node): string | undefined {
  const relations = sentence.relations.filter(({ target }) => target === node.variable).map(({ role }) => role);
  const written = [edgeOf(node, ':modal-strength')?.value ?? '', ...relations];
  return written.map((text) => STRENGTH.exec(text)?.[1]).find(Boolean);
}
