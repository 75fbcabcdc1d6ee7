import { UMR_VARIABLE } from '../document/summary';
import type { Edge, Node, Sentence } from '../graph/sentence';
import type { Lexeme } from '../syntax/tree';
import { touches } from '../text/span';

/** What a piece of a block's text is. */
export type Subject = { readonly span: Lexeme } & (
  | { readonly kind: 'variable'; readonly name: string; readonly node: Node | undefined }
  | { readonly kind: 'concept'; readonly node: Node }
  | { readonly kind: 'role' | 'value'; readonly edge: Edge }
  | { readonly kind: 'word'; readonly position: number }
  | { readonly kind: 'relation'; readonly group: string }
  | { readonly kind: 'group' | 'keyword' }
);

export function subjectAt(sentence: Sentence, offset: number): Subject | undefined {
  let found: Subject | undefined;
  // Where two touch, the one that begins at the cursor wins.
  for (const subject of subjectsOf(sentence)) {
    if (touches(subject.span, offset) && (!found || subject.span.start === offset)) found = subject;
  }
  return found;
}

export function* subjectsOf(sentence: Sentence): Generator<Subject> {
  const variable = (span: Lexeme, node = sentence.variables.get(sentence.nameOf(span))): Subject => ({
    kind: 'variable',
    span,
    name: sentence.nameOf(span),
    node,
  });
  const isVariable = (span: Lexeme): boolean =>
    sentence.variables.has(sentence.nameOf(span)) || (sentence.dialect === 'umr' && UMR_VARIABLE.test(span.text));

  for (const [position, span] of sentence.tokens.entries()) yield { kind: 'word', span, position };
  for (const node of sentence.nodes) {
    if (node.tree.variable) yield variable(node.tree.variable, node);
    if (node.tree.concept) yield { kind: 'concept', span: node.tree.concept, node };
  }
  for (const edge of sentence.edges) {
    const { role, target } = edge.branch;
    yield { kind: 'role', span: role, edge };
    if (target?.kind === 'atom') yield isVariable(target) ? variable(target) : { kind: 'value', span: target, edge };
  }
  for (const line of sentence.syntax.alignments) yield variable(line.variable);
  for (const group of sentence.syntax.document?.groups ?? []) {
    yield { kind: 'group', span: group.role };
    for (const { source, role, target } of group.triples) {
      if (role) yield { kind: 'relation', span: role, group: group.role.text };
      for (const end of [source, target])
        if (end) yield isVariable(end) ? variable(end) : { kind: 'keyword', span: end };
    }
  }
}
