import { predication } from '../../../rules/conversion.json';
import { edgeOf } from '../graph/nodes';
import { stepsOf } from '../graph/paths';
import type { Node, Sentence } from '../graph/sentence';
import { listAsUnaligned, removeAlignments } from '../rewrite/alignment';
import { renumberArguments } from '../rewrite/arguments';
import { cutBranch, renameConcept, renameRole } from '../rewrite/branches';
import { Revision } from '../rewrite/change';
import { reindented, removeItem } from '../rewrite/layout';
import { noteLines } from '../rewrite/note-lines';
import { variableMaker } from '../rewrite/variables';
import { wrapped } from '../rewrite/wrap';
import { replace, type TextEdit } from '../text/edits';
import { indentationAt } from '../text/lines';
import { encloses } from '../text/span';
import { readNote } from './note-format';
import { NOT_AN_EVENT, type Proposal, type Site } from './proposal';

const PREDICATE_ARGUMENTS = new Map(Object.values(predication).map(({ concept, argument }) => [concept, argument]));
const EVENT_ATTRIBUTES = [':aspect', ':modal-strength', ':modal-predicate'];

/** Whether writing the value over the site's span is all that it takes, as a tab stop does. */
export function isPlainSwap({ attribute }: Proposal, { node, edges }: Site, value: string): boolean {
  if (attribute) return value !== NOT_AN_EVENT;
  return edges.length ? edges.length === 1 && !value.includes(' ') : !renumbering(node, value).size;
}

/** A node on a path can go only while it is no more than a link. */
export function canChoose(sentence: Sentence, { edges }: Site): boolean {
  const end = edges.at(-1)?.branch.target;
  return edges.slice(1).every(({ source: node }) => {
    const isMentioned = sentence.relations.some(({ source, target }) => [source, target].includes(node.variable));
    const holdsComment = sentence.syntax.comments.some((each) => encloses(node.tree, each) && !encloses(end!, each));
    return node.edges.length === 1 && !node.references.length && !isMentioned && !holdsComment;
  });
}

/** Puts another of the proposal's options in the graph. */
export function choose(sentence: Sentence, proposal: Proposal, site: Site, value: string): readonly TextEdit[] {
  const { node, edges, span } = site;
  if (proposal.attribute === ':aspect' && value === NOT_AN_EVENT)
    return withoutEventAttributes(sentence, node.variable);
  if (proposal.attribute) return [replace(span, value)];
  if (edges.length) return changePath(sentence, site, value);
  const renumbered = renumberArguments(node, renumbering(node, value));
  return [renameConcept(node, value), ...renumbered, ...keepOtherNotes(sentence, node, value)];
}

function renumbering(node: Node, concept: string): Map<string, string> {
  const [from, to] = [node.concept, concept].map((each) => PREDICATE_ARGUMENTS.get(each));
  return new Map(from && to && from !== to ? [[from, to] as const, [to, from] as const] : []);
}

function changePath(sentence: Sentence, { node, edges }: Site, path: string): readonly TextEdit[] {
  const { roles, concepts } = stepsOf(path);
  const [first, last] = [edges[0]!, edges.at(-1)!];
  const revision = new Revision(sentence).apply([renameRole(first, roles[0]!)]);
  const below = (): { start: number; end: number } => {
    const { branch } = revision.node(node.variable).edges[node.edges.indexOf(first)]!;
    return { start: branch.target!.start, end: branch.end };
  };
  if (first !== last) {
    const end = { start: last.branch.target!.start, end: last.branch.end };
    const text = reindented(sentence.source, end, indentationAt(sentence.source, first.branch.start));
    const gone = new Set(edges.slice(1).map(({ source }) => source.variable));
    revision.apply([replace(below(), text), ...removeAlignments(revision.sentence, gone)]);
  }
  for (const [at, concept] of [...concepts.entries()].reverse()) {
    const variable = variableMaker(revision.sentence)(concept);
    const wrapper = wrapped(revision.sentence, below(), { variable, concept, role: roles[at + 1]! });
    revision.apply([wrapper, ...listAsUnaligned(revision.sentence, [variable])]);
  }
  return revision.edits;
}

/** The node's other notes name its concept, and would go stale. */
function keepOtherNotes(sentence: Sentence, node: Node, concept: string): TextEdit[] {
  return noteLines(sentence).flatMap(({ variable, before }) => {
    const [named = ''] = before.text.split(/\s/);
    const isOwn = sentence.nameOf(variable) === node.variable && named.normalize() === node.concept;
    return isOwn ? [replace({ start: before.start, end: before.start + named.length }, concept)] : [];
  });
}

/** Removes the attributes of an event, and the note on its modal strength. */
function withoutEventAttributes(sentence: Sentence, variable: string): readonly TextEdit[] {
  const revision = new Revision(sentence);
  for (const role of EVENT_ATTRIBUTES) {
    const edge = edgeOf(revision.node(variable), role);
    if (edge?.branch.target?.kind === 'atom') revision.apply([cutBranch(revision.sentence, edge)]);
  }
  const note = noteLines(revision.sentence).find((line) => {
    const proposal = readNote(revision.sentence, line)?.proposal;
    return proposal?.variable === variable && proposal.attribute === ':modal-strength';
  });
  return revision.apply(note ? [removeItem(revision.sentence, note.comment)] : []).edits;
}
