import { coreferents } from '../../document/chains';
import { variableIndexOf } from '../../document/variable-index';
import { modalTriples } from '../../graph/modality';
import { edgeOf } from '../../graph/nodes';
import { groupOf, printRelation } from '../../graph/relations';
import type { Node, Relation } from '../../graph/sentence';
import { draftedRelations } from '../../proposals/relation-status';
import { confirmLinks, removeLinks, writeLink } from '../../proposals/relation-verdicts';
import { addBranches, cutBranch } from '../../rewrite/branches';
import { Revision } from '../../rewrite/change';
import { addRelations, hasSoundDocumentGraph } from '../../rewrite/relations';
import { touches } from '../../text/span';
import { nodeAt, type Cursor } from '../cursor';
import { pickLink, type LinkGroup } from '../link-pickers';
import type { Ui } from '../ui';
import { inBlock, type Command } from './command';

const NEEDS_RELATION = 'Put the cursor on a relation of the document graph.';

const confirm: Command = {
  id: 'umr.confirmLink',
  menu: 'quickfix',
  needs: 'Put the cursor on a drafted relation of the document graph.',
  offer(cursor) {
    const relation = relationAt(cursor);
    if (!relation || !draftedRelations(cursor.sentence).includes(relation)) return undefined;
    const edits = (): ReturnType<typeof inBlock> => inBlock(cursor, confirmLinks(cursor.sentence, [relation]));
    return { title: `Confirm ${printRelation(relation)}`, edits };
  },
};

const move: Command = {
  id: 'umr.moveLink',
  menu: 'refactor',
  needs: 'Put the cursor on a temporal or coreference relation that leads to a node of its own sentence.',
  offer(cursor) {
    const relation = relationAt(cursor);
    const [group, node] = [relation && groupOf(relation), cursor.sentence.variables.get(relation?.target ?? '')];
    if (!node || (group !== ':coref' && group !== ':temporal')) return undefined;
    const title = `Link ${node.variable} to something else`;
    return { title: `${title}…`, run: (ui) => link(title, cursor, node, group, ui, relation) };
  },
};

const remove: Command = {
  id: 'umr.removeLink',
  menu: 'refactor',
  needs: NEEDS_RELATION,
  offer(cursor) {
    const relation = relationAt(cursor);
    if (!relation) return undefined;
    const edits = (): ReturnType<typeof inBlock> => inBlock(cursor, removeLinks(cursor.sentence, [relation]));
    return { title: `Remove ${printRelation(relation)}`, edits };
  },
};

const copyWiki: Command = {
  id: 'umr.copyWiki',
  menu: 'quickfix',
  needs: 'Put the cursor on a named node without a :wiki, whose coreference chain has one.',
  offer(cursor) {
    const node = canLink(cursor)
      ? (cursor.sentence.variables.get(relationAt(cursor)?.target ?? '') ?? nodeAt(cursor))
      : undefined;
    const wiki = node && wikiFor(cursor, node, node.variable);
    if (!wiki) return undefined;
    const edits = (): ReturnType<typeof inBlock> =>
      inBlock(cursor, [addBranches(cursor.sentence, node, [[':wiki', wiki]])]);
    return { title: `Give ${node.variable} the :wiki ${wiki} of its chain`, edits };
  },
};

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

export const LINK_COMMANDS = [
  adding('umr.addCoreference', ':coref', 'coreference'),
  adding('umr.addTemporalLink', ':temporal', 'temporal'),
  modal,
  confirm,
  move,
  remove,
  copyWiki,
];

export function relationAt(cursor: Cursor): Relation | undefined {
  return canLink(cursor) ? cursor.sentence.relations.find(({ triple }) => touches(triple, cursor.offset)) : undefined;
}

function adding(id: Command['id'], group: LinkGroup, kind: string): Command {
  return {
    id,
    menu: 'refactor',
    needs: 'Put the cursor on a node of a UMR sentence that has no slips.',
    offer(cursor) {
      const node = nodeAt(cursor);
      if (!node?.variable || node.concept === 'name' || !canLink(cursor)) return undefined;
      const title = `Add a ${kind} link for ${node.concept}`;
      return { title: `${title}…`, run: (ui) => link(title, cursor, node, group, ui) };
    },
  };
}

async function link(
  title: string,
  cursor: Cursor,
  node: Node,
  group: LinkGroup,
  ui: Ui,
  replaced?: Relation,
): Promise<void> {
  const triple = await pickLink(cursor, node, group, ui);
  const revision = new Revision(cursor.sentence).apply(writeLink(cursor.sentence, group, triple, replaced));
  const wiki = triple[1] === ':same-entity' ? wikiFor(cursor, node, triple[0]) : undefined;
  const choices = [
    { value: true, label: `Add :wiki ${wiki}` },
    { value: false, label: 'Only link them' },
  ];
  if (wiki && (await ui.pick(`${triple[0]} has a :wiki. Should ${node.variable} have it too?`, choices)))
    revision.apply([addBranches(revision.sentence, revision.node(node.variable), [[':wiki', wiki]])]);
  await ui.apply(title, inBlock(cursor, revision.edits));
}

/** The `:wiki` in a variable's chain, for a node that has a name and none of its own. */
function wikiFor({ document, block }: Cursor, node: Node, variable: string): string | undefined {
  if (!edgeOf(node, ':name') || edgeOf(node, ':wiki')) return undefined;
  return [variable, ...coreferents(document, variable)]
    .map((member) => variableIndexOf(document).resolve(member, block)?.node.wiki)
    .find((wiki) => wiki && !/^"?-"?$/.test(wiki));
}

function canLink({ sentence }: Cursor): boolean {
  return sentence.dialect === 'umr' && sentence.isWellFormed && hasSoundDocumentGraph(sentence);
}
