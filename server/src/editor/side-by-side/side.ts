import type { Block } from '../../document/block';
import type { Document } from '../../document/document';
import { defines } from '../../graph/nodes';
import { tripleOf } from '../../graph/relations';
import type { Node, Sentence } from '../../graph/sentence';
import { linkOf, type Triple } from '../../graph/triples';
import type { Span } from '../../text/span';
import { headOf } from '../cursor';

/** One annotator's sentence, with what only that annotator says. */
export interface Side {
  readonly document: Document;
  readonly block: Block | undefined;
  readonly triples: readonly Triple[];
  readonly worded: readonly string[];
}

/** A triple that the other side lacks, found in the text. */
export interface Unshared {
  readonly triple: Triple;
  readonly text: string;
  readonly span: Span | undefined;
  /** The node in whose row it is shown. A document relation has none. */
  readonly node: Node | undefined;
  /** It leads to a node, and not to a constant. */
  readonly isLink?: boolean;
}

export function unsharedOf({ block, triples, worded }: Side): Unshared[] {
  return triples.map((triple, at) => ({ triple, text: worded[at]!, ...placeOf(block!.sentence, triple) }));
}

function placeOf(sentence: Sentence, triple: Triple): Pick<Unshared, 'span' | 'node' | 'isLink'> {
  const [source, role, target] = triple;
  const node = sentence.variables.get(source);
  if (node && (role === ':instance' || role === ':top')) return { node, span: headOf(node) };
  if (node && role === ':words') return { node, span: sentence.alignments.get(source) ?? headOf(node) };
  const edge = sentence.edges.find((each) => {
    const link = linkOf(each);
    return link.head.variable === source && link.role === role && (link.tail?.variable ?? each.value ?? '') === target;
  });
  if (edge?.target && defines(edge)) return { node: edge.target, span: edge.branch.role, isLink: true };
  if (edge) return { node: edge.source, span: edge.branch, isLink: edge.target !== undefined };
  const relation = sentence.relations.find((each) => tripleOf(each).join() === triple.join());
  return { node: undefined, span: relation?.triple, isLink: true };
}
