import type { Block } from '../../document/block';
import type { BlockEdits } from '../../document/document';
import { summaryOf, type RelationSummary } from '../../document/summary';
import { defines, edgeOf, isWithin } from '../../graph/nodes';
import type { Edge, Node, Sentence } from '../../graph/sentence';
import { baseRole } from '../../graph/triples';
import { renameRole } from '../../rewrite/branches';
import { Revision } from '../../rewrite/change';
import { deleteBranch, variablesLost } from '../../rewrite/delete';
import * as move from '../../rewrite/move';
import { costOfDereifying, dereify, isImpliedByEdge, reify, type Reified } from '../../rewrite/reify';
import { hasSoundDocumentGraph } from '../../rewrite/relations';
import { wrapNode } from '../../rewrite/wrap';
import { reificationOf, roleReifiedBy } from '../../schema/roles';
import type { TextEdit } from '../../text/edits';
import { listed } from '../../text/wording';
import { edgeAt, nodeAt, type Cursor } from '../cursor';
import { forgetElsewhere } from '../../rewrite/forget';
import { Refusal } from '../../text/refusal';
import { blocksMentioning } from '../variables';
import { askForConcept, askForRole, nodeChoices } from './choices';
import { inBlock, type Command } from './command';

const makeTop = rearrangement('umr.makeTop', 'a node below the top', (cursor) => {
  const node = nodeAt(cursor);
  if (!node?.parent || node.concept === 'name') return undefined;
  return { title: `Make ${node.concept} the top`, edits: () => inOrder(cursor, move.makeTop(cursor.sentence, node)) };
});

const invertEdge = rearrangement('umr.invertEdge', 'a role that leads to another node', (cursor) => {
  const edge = edgeAt(cursor);
  if (!edge?.target || edge.target === edge.source || edge.role === ':name') return undefined;
  const title = `Invert ${edge.role}, writing it under ${edge.target.concept}${takesTop(edge) ? ' as the new top' : ''}`;
  return { title, edits: () => inOrder(cursor, move.invertEdge(cursor.sentence, edge)) };
});

const moveBranch = rearrangement('umr.moveBranch', 'a branch that another node could take', (cursor) => {
  const { sentence, vocabulary } = cursor;
  const edge = edgeAt(cursor);
  const parents = edge ? sentence.nodes.filter((node) => move.canMove(edge, node)) : [];
  if (!edge || !parents.length) return undefined;
  const title = `Move ${edge.role} under another node`;
  return {
    title: `${title}…`,
    async run(ui) {
      const parent = await ui.pick(title, nodeChoices(cursor, parents));
      // A number means something else under another frame, and most roles can be there only once.
      const isTaken = (role: string): boolean =>
        vocabulary.role(role) !== undefined && !vocabulary.role(role)?.repeats && edgeOf(parent, role) !== undefined;
      const needsRole = vocabulary.role(edge.role)?.kind === 'numbered' || isTaken(edge.role);
      const role = needsRole ? await askForRole(cursor, ui, `Its role under ${parent.concept}`, parent) : edge.role;
      if (isTaken(role)) throw new Refusal(`${parent.concept} already has ${role}, and can have only one.`);
      await ui.apply(title, inOrder(cursor, closingGap(sentence, edge, move.moveBranch(sentence, edge, parent, role))));
    },
  };
});

const deleteBranchCommand = rearrangement('umr.deleteBranch', 'a branch', (cursor) => {
  const edge = edgeAt(cursor);
  if (!edge) return undefined;
  const inside = defines(edge) ? cursor.sentence.nodes.filter((node) => isWithin(node, edge.target!)) : [];
  const isLinked = inside.some(({ variable }) => blocksMentioning(cursor, variable).length);
  const title = `Delete ${edge.role} ${edge.target?.concept ?? edge.value}${isLinked ? ', and its links in other sentences' : ''}`;
  return {
    title,
    edits: () => everywhere(cursor, closingGap(cursor.sentence, edge, deleteBranch(cursor.sentence, edge))),
  };
});

const swapDefinition = rearrangement('umr.swapDefinition', 'a variable that refers to a node elsewhere', (cursor) => {
  const edge = edgeAt(cursor);
  const reference = edge && (defines(edge) ? edge.target!.references.find(move.canDefineAt) : edge);
  if (!reference || !move.canDefineAt(reference)) return undefined;
  const place = reference === edge ? 'here' : `under ${reference.source.concept}`;
  const title = `Write ${reference.target!.concept} out ${place} instead`;
  return { title, edits: () => inBlock(cursor, move.defineAt(cursor.sentence, reference)) };
});

const reifyEdge = rearrangement('umr.reify', 'a role that has a reification', (cursor) => {
  const edge = edgeAt(cursor);
  const form = edge && reified(baseRole(edge.role), cursor.sentence);
  if (!form) return undefined;
  return {
    title: `Reify ${edge.role} as ${form.concept}`,
    edits: () => inBlock(cursor, reify(cursor.sentence, edge, form)),
  };
});

const dereifyNode = rearrangement('umr.dereify', 'a reification with just its two arguments', (cursor) => {
  const node = nodeAt(cursor);
  const form = node && reified(roleReifiedBy(node.concept, cursor.sentence.dialect)?.name ?? '', cursor.sentence);
  const dropped = form && costOfDereifying(cursor.sentence, node, form);
  // A slip can hide a relation.
  if (!node || !form || !dropped || !hasSoundDocumentGraph(cursor.sentence)) return undefined;
  const relations = relationsOf(cursor, node);
  const lost = [...dropped.map(({ role }) => role), ...relations.map(relationText)];
  const title = `De-reify ${node.concept} to ${form.role}${lost.length ? `, dropping ${listed(lost)}` : ''}`;
  const edits = (): BlockEdits => {
    const needed = relations.filter((relation) => !isImpliedByEdge(relation)).map(relationText);
    if (!needed.length) return everywhere(cursor, dereify(cursor.sentence, node, form));
    throw new Refusal(`${node.concept} has to stay a node: an edge cannot be part of ${listed(needed)}.`);
  };
  return { title, edits };
});

dereifyNode.isListed = (cursor) => relationsOf(cursor, nodeAt(cursor)).every(isImpliedByEdge);

/** The document-level relations of a node, in any sentence. */
function relationsOf(cursor: Cursor, node: Node | undefined): RelationSummary[] {
  if (!node) return [];
  return [cursor.block, ...blocksMentioning(cursor, node.variable)]
    .flatMap((block) => summaryOf(block).relations)
    .filter(({ source, target }) => source === node.variable || target === node.variable);
}

function relationText({ source, role, target }: RelationSummary): string {
  return `(${source} ${role} ${target})`;
}

const wrap = rearrangement('umr.wrapNode', 'a node', (cursor) => {
  const { sentence, vocabulary } = cursor;
  const edge = edgeAt(cursor);
  const node: Node | undefined = edge?.target && !defines(edge) ? edge.source : nodeAt(cursor);
  if (!node || node.concept === 'name') return undefined;
  const title = `Wrap ${node.concept} in a new node`;
  return {
    title: `${title}…`,
    async run(ui) {
      const abstract = vocabulary.concepts(sentence.dialect).filter(({ kind }) => kind !== 'entity');
      const connectivesFirst = abstract.toSorted(
        (a, b) => Number(b.kind === 'discourse') - Number(a.kind === 'discourse'),
      );
      const concept = await askForConcept(ui, 'The new concept', [
        ...connectivesFirst,
        ...vocabulary.rolesets(sentence.dialect),
      ]);
      const role = await askForRole(cursor, ui, `The role of ${node.concept} under ${concept}`, { concept, edges: [] });
      await ui.apply(title, inBlock(cursor, wrapNode(sentence, node, concept, role)));
    },
  };
});

/** Where inverting can only make a new top, the light bulb has that entry already. */
invertEdge.isListed = (cursor) => !takesTop(edgeAt(cursor));

export const REARRANGEMENTS = [
  moveBranch,
  deleteBranchCommand,
  makeTop,
  invertEdge,
  swapDefinition,
  reifyEdge,
  dereifyNode,
  wrap,
];

function rearrangement(id: Command['id'], target: string, offer: Command['offer']): Command {
  return {
    id,
    menu: 'refactor',
    needs: `Put the cursor on ${target}, in a graph whose brackets and variables are in order.`,
    offer: (cursor) => (move.canRearrange(cursor.sentence) ? offer(cursor) : undefined),
  };
}

/** When `:op2` has been taken away, `:op3` and those after it move up. */
function closingGap(sentence: Sentence, removed: Edge, edits: readonly TextEdit[]): readonly TextEdit[] {
  const revision = new Revision(sentence).apply(edits);
  const family = /^:(?:op|snt)(?=\d+$)/.exec(removed.role)?.[0] ?? '';
  const numberOf = (role: string): number =>
    family && role.startsWith(family) ? Number(role.slice(family.length)) : NaN;
  const { edges } = revision.node(removed.source.variable);
  const later = edges.some(({ role }) => role === removed.role)
    ? []
    : edges.filter(({ role }) => numberOf(role) > numberOf(removed.role));
  return revision.apply(later.map((edge) => renameRole(edge, `${family}${numberOf(edge.role) - 1}`))).edits;
}

function takesTop(edge: Edge | undefined): boolean {
  return edge !== undefined && defines(edge) && !edge.target!.references.some(move.canDefineAt);
}

function reified(role: string, { dialect }: Sentence): Reified | undefined {
  const form = reificationOf(role, dialect);
  return form && { role, concept: form.concept, headArgument: form.head, tailArgument: form.tail };
}

/** A UMR graph that defined each node before referring to it still does so afterwards. */
function inOrder(cursor: Cursor, edits: readonly TextEdit[]): BlockEdits {
  const { sentence } = cursor;
  const revision = new Revision(sentence).apply(edits);
  if (sentence.dialect === 'umr' && !move.firstEarlyReference(sentence))
    revision.apply(move.defineBeforeUse(revision.sentence));
  return inBlock(cursor, revision.edits);
}

/** Other sentences lose their relations to the nodes that the edits remove. */
function everywhere(cursor: Cursor, edits: readonly TextEdit[]): BlockEdits {
  const { document, block: home, sentence } = cursor;
  const own = new Revision(sentence).apply(inOrder(cursor, edits).get(home) ?? []);
  const revisions = new Map([[home, own]]);
  const revisionOf = (block: Block): Revision =>
    revisions.get(block) ?? revisions.set(block, new Revision(block.sentence)).get(block)!;
  forgetElsewhere(document, home, variablesLost(sentence, own.sentence), revisionOf);
  return new Map(Array.from(revisions, ([block, revision]) => [block, revision.edits]));
}
