import type { IToken } from 'chevrotain';
import { insert, remove } from '../text/edits';
import type { Span } from '../text/span';
import { readAlignments } from './alignment';
import { missingBracket, surplusBracket } from './brackets';
import { readHeader } from './header';
import { Close, Open, Role, Slash, spanOf, tokenize } from './lexer';
import { parserOf, type Outermost } from './parser';
import { withBracketRepair } from './relation-brackets';
import { findSections } from './sections';
import { describe, firstOnEachLine, repair, slip, type Slip } from './slips';
import { hasConflict, type BlockSyntax, type Branch, type DocumentTree, type Lexeme, type TreeNode } from './tree';

/** Far above any real graph, and far below the depth at which the parser's stack would overflow. */
export const MAX_NESTING = 200;

/** Reads one block. It never throws: what it cannot make sense of becomes a problem. */
export function parseBlock(text: string): BlockSyntax {
  const { headerEnd, sections, problems } = findSections(text);
  const comments: Lexeme[] = [];
  const graph =
    sections.graph && !hasConflict({ problems }) ? readGraph(text, sections.graph.body, comments) : undefined;
  for (const each of graph?.slips ?? []) problems.push({ ...each, section: 'graph' });
  const alignments = sections.alignment ? readAlignments(text, sections.alignment.body, comments, problems) : [];
  const document = sections.document && readDocument(text, sections.document.body, comments);
  for (const each of document?.slips ?? []) problems.push({ ...each, section: 'document' });
  return {
    header: readHeader(text, headerEnd),
    sections,
    top: graph?.top,
    detached: graph?.detached ?? [],
    alignments,
    document: document?.tree,
    comments,
    problems,
  };
}

interface Graph {
  readonly top: TreeNode | undefined;
  readonly detached: TreeNode[];
  readonly slips: Slip[];
}

function readGraph(text: string, body: Span, comments: Lexeme[]): Graph {
  const tokens = tokenize(text, body, comments);
  const tooDeep = pastNestingLimit(tokens);
  if (tooDeep) {
    const message = `This graph is nested more than ${MAX_NESTING} levels deep, so it is not read.`;
    return { top: undefined, detached: [], slips: [slip('nesting-limit', tooDeep, message)] };
  }
  const parser = parserOf(tokens);
  const items = parser.graph();
  const { oddities } = parser;
  const top = items.find(isNode);
  if (items.length <= 1 && items[0] === top && !oddities.length && top?.closed !== false) {
    return { top, detached: [], slips: [] };
  }

  const late = items.filter(isBranch);
  const others = items.filter(isNode).slice(1);
  const detached = [...others, ...oddities.flatMap((oddity) => (oddity.kind === 'roleless' ? [oddity.node] : []))];
  const slips = oddities.map((oddity) => describe(text, oddity));
  // Most slips also unbalance the brackets, so those are blamed only when nothing else is wrong.
  if (!slips.length) slips.push(describeOutermost(text, items, top, late));
  const end = Math.max(top?.end ?? 0, late.at(-1)?.end ?? 0);
  const whole = top && { ...top, end, branches: [...top.branches, ...late.filter((each) => each.start > top.start)] };
  return { top: whole, detached, slips: firstOnEachLine(text, slips) };
}

function describeOutermost(text: string, items: Outermost[], top: TreeNode | undefined, late: Branch[]): Slip {
  const first = items[0]!;
  if (!top || first !== top) {
    const span = 'image' in first ? spanOf(first) : isBranch(first) ? first.role : first;
    return slip('invalid-sentence-level', span, 'A graph begins with a node, as in (d / dog).');
  }
  if (!top.closed) return missingBracket(text, top);
  const next = items[1]!;
  if (isNode(next)) {
    const message = 'A sentence has one graph. Attach this node with a role, or give it a sentence of its own.';
    return slip('invalid-sentence-level', { start: next.start, end: next.concept?.end ?? next.end }, message);
  }
  if ('image' in next && next.tokenType !== Close) {
    const message = `"${next.image}" comes after the end of the graph. A comment begins with #.`;
    return slip('invalid-sentence-level', spanOf(next), message);
  }
  const unopened = items.findLast((item): item is IToken => 'image' in item && item.tokenType === Close);
  return surplusBracket(text, top, late, unopened && spanOf(unopened));
}

interface DocumentGraph {
  readonly tree: DocumentTree | undefined;
  readonly slips: Slip[];
}

function readDocument(text: string, body: Span, comments: Lexeme[]): DocumentGraph {
  const tokens = tokenize(text, body, comments);
  const parsed = parseDocument(text, tokens);
  return { tree: parsed.tree, slips: parsed.slips.map((each) => withBracketRepair(text, body, tokens, each)) };
}

function parseDocument(text: string, tokens: IToken[]): DocumentGraph {
  const parser = parserOf(tokens);
  const { tree, rest } = parser.document();
  const slips = parser.oddities.map((oddity) => describe(text, oddity));
  if (rest.length) {
    // Whatever was left open at this token is its consequence, unless the token shows that a bracket is missing.
    const explained = slips.some(({ code }) => code !== 'missing-closing-bracket');
    if (!explained) return { tree, slips: [describeRest(rest, tree)] };
  } else if (tree && !tree.closed && !slips.length) {
    const head = { start: tree.start, end: tree.concept?.end ?? tree.end };
    const close = repair('Add the closing bracket', insert(tree.end, ')'));
    slips.push(slip('missing-closing-bracket', head, 'The document graph is never closed.', close));
  }
  return { tree, slips: firstOnEachLine(text, slips).slice(0, 1) };
}

function describeRest(rest: readonly IToken[], tree: DocumentTree | undefined): Slip {
  const token = rest[0]!;
  const span = spanOf(token);
  if (token.tokenType === Close) {
    const drop = repair('Remove the bracket', remove(span));
    return slip('extra-closing-bracket', span, 'There is one closing bracket too many.', drop);
  }
  if (tree && !tree.closed && token.tokenType === Open && rest[2]?.image === ':modal') {
    const add = repair('Begin the :modal list', insert(span.start, ':modal ('));
    return slip(
      'missing-opening-bracket',
      span,
      'These relations are in no list. They need ":modal (" before them.',
      add,
    );
  }
  if (tree && (token.tokenType === Open || token.tokenType === Role)) {
    const bracket = { start: tree.end - 1, end: tree.end };
    const drop = repair('Remove the bracket', remove(bracket));
    return slip('premature-closing-bracket', bracket, 'This bracket closes the relations before the last one.', drop);
  }
  const message = `"${token.image}" is out of place. A relation has brackets and three parts, as in (s1x :before s2y).`;
  return slip('invalid-document-level', span, message);
}

function pastNestingLimit(tokens: readonly IToken[]): Span | undefined {
  if (tokens.length < MAX_NESTING) return undefined;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const opensBare = token.tokenType === Slash && tokens[index - 2]?.tokenType !== Open;
    if (token.tokenType === Close) depth = Math.max(0, depth - 1);
    else if ((token.tokenType === Open || opensBare) && ++depth > MAX_NESTING) return spanOf(token);
  }
  return undefined;
}

function isNode(item: Outermost): item is TreeNode {
  return 'kind' in item;
}

function isBranch(item: Outermost): item is Branch {
  return 'role' in item;
}
