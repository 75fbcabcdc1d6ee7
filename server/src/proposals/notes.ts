import { predication } from '../../../rules/conversion.json';
import { edgeOf } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import { cutBranch, renameConcept, renameRole } from '../rewrite/branches';
import { renumberArguments } from '../rewrite/arguments';
import { Revision, type Change } from '../rewrite/change';
import { removeItem } from '../rewrite/layout';
import { noteLines, type NoteLine } from '../rewrite/note-lines';
import { replace, type TextEdit } from '../text/edits';
import type { Span } from '../text/span';
import { NOT_AN_EVENT, readDoubt, siteOf, type Doubt, type Site } from './doubt';

/** An unsure decision that waits for an annotator. */
export interface ReviewNote {
  /** The concept, role or value in the graph; for a stale note, its comment. */
  readonly span: Span;
  readonly comment: Span;
  /** Such as `walk-01 :aspect activity`. */
  readonly label: string;
  readonly probability: number;
  readonly alternatives: readonly string[];
  /** The graph has been edited since, so the note can only be removed. */
  readonly isStale: boolean;
  /** "Keep" first, then the alternatives. Each of them removes the comment. */
  readonly changes: readonly Change[];
}

const PREDICATE_ARGUMENTS = new Map(Object.values(predication).map(({ concept, argument }) => [concept, argument]));

export function reviewNotes(sentence: Sentence): ReviewNote[] {
  return noteLines(sentence).flatMap((line) => {
    const read = readDoubt(sentence, line);
    return read ? [noteOf(sentence, line, read.doubt, read.concept)] : [];
  });
}

function noteOf(sentence: Sentence, { comment }: NoteLine, doubt: Doubt, concept: string): ReviewNote {
  const { value: written, probability } = doubt.options[0]!;
  const found = siteOf(sentence, doubt);
  const site = found?.node.concept === concept ? found : undefined;
  const tail = site?.edge?.target?.concept ?? doubt.target;
  const label = [concept, doubt.attribute, written !== concept && written, tail].filter(Boolean).join(' ');
  const change = (title: string, edits: readonly TextEdit[] = []): Change => ({
    title,
    safety: 'review',
    edits: [removeItem(sentence, comment), ...edits],
  });
  const common = { comment: { start: comment.start, end: comment.end }, label, probability };
  if (!site)
    return { ...common, span: common.comment, alternatives: [], isStale: true, changes: [change('Remove the note')] };

  const others = doubt.options.slice(1);
  const { start, end } = !site.edge ? site.node.tree.concept! : doubt.target ? site.edge.branch.role : site.edge.branch;
  const changes = others.map(({ value, probability: own }): Change => {
    const share = `(${Math.round(100 * own)}%)`;
    if (value !== NOT_AN_EVENT)
      return change(`Change ${written} to ${value} ${share}`, editsFor(sentence, doubt, site, value));
    return {
      title: `Not an event ${share}`,
      safety: 'review',
      edits: withoutEventAttributes(sentence, site.node.variable),
    };
  });
  const alternatives = others.map(({ value }) => value);
  return {
    ...common,
    span: { start, end },
    alternatives,
    isStale: false,
    changes: [change(`Keep ${written}`), ...changes],
  };
}

function editsFor(sentence: Sentence, { target }: Doubt, { node, edge }: Site, value: string): TextEdit[] {
  if (edge) return [target ? renameRole(edge, value) : replace(edge.branch.target!, value)];
  const [from, to] = [node.concept, value].map((concept) => PREDICATE_ARGUMENTS.get(concept));
  const renumbered =
    from && to && from !== to
      ? renumberArguments(
          node,
          new Map([
            [from, to],
            [to, from],
          ]),
        )
      : [];
  return [renameConcept(node, value), ...renumbered, ...keepOtherNotes(sentence, node, value)];
}

/** The node's other notes name its concept, and would go stale. */
function keepOtherNotes(sentence: Sentence, node: Node, concept: string): TextEdit[] {
  return noteLines(sentence).flatMap(({ variable, before }) => {
    const [named = ''] = before.text.split(/\s/);
    const isOwn = sentence.nameOf(variable) === node.variable && named.normalize() === node.concept;
    return isOwn ? [replace({ start: before.start, end: before.start + named.length }, concept)] : [];
  });
}

/** Removes the two attributes, and the notes about them. */
function withoutEventAttributes(sentence: Sentence, variable: string): readonly TextEdit[] {
  const draft = new Revision(sentence);
  for (const role of [':aspect', ':modal-strength']) {
    const edge = edgeOf(draft.node(variable), role);
    if (edge) draft.apply([cutBranch(draft.sentence, edge)]);
    const note = noteLines(draft.sentence).find((line) => {
      const doubt = readDoubt(draft.sentence, line)?.doubt;
      return doubt?.variable === variable && doubt.attribute === role;
    });
    if (note) draft.apply([removeItem(draft.sentence, note.comment)]);
  }
  return draft.edits;
}
