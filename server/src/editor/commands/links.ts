import type { Block } from '../../document/block';
import { coreferents } from '../../document/chains';
import { sentenceLabel, summaryOf, type NodeSummary } from '../../document/summary';
import { modalTriples } from '../../graph/modality';
import { edgeOf, isRoleset } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import type { Triple } from '../../graph/triples';
import { cutBranch } from '../../rewrite/branches';
import { Revision } from '../../rewrite/change';
import { addRelations, hasSoundDocumentGraph, type RelationGroupName } from '../../rewrite/relations';
import { isNeverEvent } from '../../schema/concepts';
import { KEYWORDS, RELATION_GROUPS } from '../../schema/document-relations';
import { nodeAt, type Cursor } from '../cursor';
import { nodeLabel, shortened, wordsOf } from '../labels';
import { Refusal } from '../../text/refusal';
import type { Choice, Ui } from '../ui';
import { inBlock, type Command } from './command';

const MOST_CANDIDATES = 150;
const TIME_CONCEPT =
  /^(?:date-entity|date-interval|today|yesterday|tomorrow|now|morning|evening|night|day|week|month|year)$/;

interface Candidate {
  readonly block: Block;
  readonly node: NodeSummary;
}

const coreference = link('umr.addCoreference', ':coref', async (cursor, node, ui) => {
  const own = summaryOf(cursor.block).nodes.find(({ variable }) => variable === node.variable)!;
  const linked = coreferents(cursor.document, node.variable);
  const candidates = earlierNodes(cursor)
    .filter(
      (other) => other.block !== cursor.block && other.node.concept !== 'name' && !linked.includes(other.node.variable),
    )
    .map((other) => ({ ...other, likeness: likeness(own, other.node) }))
    .sort((a, b) => b.likeness - a.likeness);
  if (!candidates.length) throw new Refusal('There is no node in an earlier sentence to link to.');
  const other = await ui.pick(`What does ${nodeLabel(node)} refer back to?`, choicesOf(candidates));
  return [
    other,
    await pickRelation(ui, ':coref', other, node, isEvent(node) ? ':same-event' : ':same-entity'),
    node.variable,
  ];
});

const temporal = link('umr.addTemporalLink', ':temporal', async (cursor, node, ui) => {
  const [creationTime, ...vague] = [...KEYWORDS.values()]
    .filter(({ group }) => group === ':temporal')
    .map(({ name, meaning }) => ({ value: name, label: name, description: meaning }));
  const anchors = earlierNodes(cursor).filter(({ node: other }) => other.variable !== node.variable && isAnchor(other));
  const other = await ui.pick(`What is ${nodeLabel(node)} placed in time against?`, [
    creationTime!,
    ...choicesOf(anchors),
    ...vague,
  ]);
  return [other, await pickRelation(ui, ':temporal', other, node), node.variable];
});

const modal: Command = {
  id: 'umr.addModalRelations',
  menu: 'refactor',
  needs:
    'There is nothing to add: this works on a UMR sentence with :modal-strength values that its document graph lacks.',
  offer(cursor) {
    const { sentence, checker, block } = cursor;
    if (!canLink(cursor)) return undefined;
    // A relation that the annotator has written stands, whatever the attribute says.
    const settled = new Set(
      sentence.relations.filter(({ group }) => group.role.text === ':modal').map(({ target }) => target),
    );
    const triples = modalTriples(sentence).filter(([, , target]) => !settled.has(target));
    if (!triples.length) return undefined;
    // Where the project's profile objects to the attributes, they move rather than being copied.
    const moves = checker.findings(block).some(({ code }) => code === 'sentence-level-modal-strength');
    const edits = (): ReturnType<typeof inBlock> => {
      const revision = new Revision(sentence).apply(addRelations(sentence, ':modal', triples));
      for (const [, , target] of moves ? triples : []) {
        const attribute = sentence.variables.has(target) && edgeOf(revision.node(target), ':modal-strength');
        if (attribute) revision.apply([cutBranch(revision.sentence, attribute)]);
      }
      return inBlock(cursor, revision.edits);
    };
    return { title: `${moves ? 'Move' : 'Add'} the modal relations to the document graph`, edits };
  },
};

export const LINK_COMMANDS = [coreference, temporal, modal];

function link(
  id: Command['id'],
  group: RelationGroupName,
  choose: (cursor: Cursor, node: Node, ui: Ui) => Promise<Triple>,
): Command {
  return {
    id,
    menu: 'refactor',
    needs: 'Put the cursor on a node of a UMR sentence that has no slips.',
    offer(cursor) {
      const node = nodeAt(cursor);
      if (!node?.variable || node.concept === 'name' || !canLink(cursor)) return undefined;
      const title = `Add a ${group === ':coref' ? 'coreference' : 'temporal'} link for ${node.concept}`;
      const run = async (ui: Ui): Promise<void> => {
        const triple = await choose(cursor, node, ui);
        await ui.apply(title, inBlock(cursor, addRelations(cursor.sentence, group, [triple])));
      };
      return { title: `${title}…`, run };
    },
  };
}

function canLink({ sentence }: Cursor): boolean {
  return sentence.dialect === 'umr' && sentence.isWellFormed && hasSoundDocumentGraph(sentence);
}

/** From this sentence backwards. */
function earlierNodes({ document, block }: Cursor): Candidate[] {
  return document.blocks
    .slice(0, block.index + 1)
    .reverse()
    .flatMap((each) => summaryOf(each).nodes.map((node) => ({ block: each, node })));
}

function likeness(a: NodeSummary, b: NodeSummary): number {
  if (a.wiki && a.wiki !== '-' && a.wiki === b.wiki) return 5;
  if (a.name && b.name)
    return a.name === b.name ? 4 : a.name.split(' ').some((word) => b.name!.split(' ').includes(word)) ? 3 : 0;
  if (a.concept === b.concept) return 2;
  return isRoleset(a.concept) === isRoleset(b.concept) ? 1 : 0;
}

function isEvent(node: Node): boolean {
  return edgeOf(node, ':aspect') !== undefined || isRoleset(node.concept);
}

function isAnchor({ concept }: NodeSummary): boolean {
  return TIME_CONCEPT.test(concept) || (isRoleset(concept) && !isNeverEvent(concept));
}

function choicesOf(candidates: readonly Candidate[]): Choice<string>[] {
  return candidates.slice(0, MOST_CANDIDATES).map(({ block, node: { variable } }) => {
    const { sentence } = block;
    const node = sentence.variables.get(variable)!;
    const detail = `${sentenceLabel(block)}: ${shortened(sentence.text ?? '', 120)}`;
    return { value: variable, label: nodeLabel(node), description: wordsOf(sentence, node), detail };
  });
}

function pickRelation(
  ui: Ui,
  group: RelationGroupName,
  other: string,
  node: Node,
  likeliest?: string,
): Promise<string> {
  const relations = [...RELATION_GROUPS.get(group)!.relations.values()];
  return ui.pick(
    'How are they related?',
    relations
      .sort((a, b) => Number(b.name === likeliest) - Number(a.name === likeliest))
      .map(({ name, meaning }) => ({
        value: name,
        label: `(${other} ${name} ${node.variable})`,
        description: meaning,
      })),
  );
}
