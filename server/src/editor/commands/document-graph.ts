import type { Block } from '../../document/block';
import { coreferents } from '../../document/chains';
import { isIdentity } from '../../document/related-sentences';
import { summaryOf } from '../../document/summary';
import { variableIndexOf } from '../../document/variable-index';
import { lacksRelations, readUpTo, writeRelations } from '../../pipelines/document-graph';
import { draftedRelations, hasDraftedRelations } from '../../proposals/relation-status';
import { acceptRelations, confirmLinks, rejectRelations } from '../../proposals/relation-verdicts';
import { hasSoundDocumentGraph } from '../../rewrite/relations';
import type { TextEdit } from '../../text/edits';
import { Refusal } from '../../text/refusal';
import { counted } from '../../text/wording';
import { nodeAt, type Cursor } from '../cursor';
import { draftContextOf } from '../drafting';
import { inBlock, type Command } from './command';
import { relationAt } from './links';

const NEEDS_DRAFT = 'Put the cursor in a sentence whose document graph is a draft.';

const draft: Command = {
  id: 'umr.draftDocumentGraph',
  menu: 'refactor',
  isListed: isInDocumentGraph,
  needs: 'Put the cursor in a UMR sentence that has a graph without slips, and no document relations yet.',
  offer(cursor) {
    const { document, block, sentence } = cursor;
    if (!sentence.top || !lacksRelations(sentence)) return undefined;
    const title = 'Draft the document graph of this sentence';
    return {
      title,
      async run(ui) {
        const reader = await readUpTo(document, block, await draftContextOf(cursor));
        const edits = writeRelations(sentence, reader?.draft(sentence) ?? []);
        if (!edits.length) throw new Refusal('This sentence has no event, and nothing that seems to refer back.');
        await ui.apply(title, inBlock(cursor, edits));
      },
    };
  },
};

const accept: Command = {
  id: 'umr.acceptDocumentGraph',
  menu: 'quickfix',
  isListed: isInDocumentGraph,
  needs: NEEDS_DRAFT,
  offer: (cursor) =>
    hasDraftedRelations(cursor.sentence)
      ? { title: 'Accept this document graph', edits: () => inBlock(cursor, acceptRelations(cursor.sentence)) }
      : undefined,
};

const reject: Command = {
  id: 'umr.rejectDocumentGraph',
  menu: 'refactor',
  isListed: isInDocumentGraph,
  needs: NEEDS_DRAFT,
  offer(cursor) {
    const { sentence } = cursor;
    if (!hasDraftedRelations(sentence) || !hasSoundDocumentGraph(sentence)) return undefined;
    return {
      title: 'Reject the drafted relations of this sentence',
      edits: () => inBlock(cursor, rejectRelations(sentence)),
    };
  },
};

const acceptChain: Command = {
  id: 'umr.acceptChain',
  menu: 'quickfix',
  isListed: (cursor) => relationAt(cursor) !== undefined,
  needs: 'Put the cursor on a node or a relation of a coreference chain that has drafted links.',
  offer(cursor) {
    const relation = relationAt(cursor);
    const variable = relation ? isIdentity(relation) && relation.target : nodeAt(cursor)?.variable;
    if (!variable) return undefined;
    const chain = new Set([variable, ...coreferents(cursor.document, variable)]);
    const index = variableIndexOf(cursor.document);
    const homes = new Set([...chain].flatMap((member) => index.resolve(member, cursor.block)?.block ?? []));
    const blocks = [...homes].filter((block) => block.text.includes('relations:') && summaryOf(block).relations.length);
    const linksIn = ({ sentence }: Block): ReturnType<typeof draftedRelations> =>
      draftedRelations(sentence).filter((each) => isIdentity(each) && chain.has(each.target));
    if (!blocks.some((block) => linksIn(block).length)) return undefined;
    const edits = (block: Block): [Block, readonly TextEdit[]][] =>
      linksIn(block).length ? [[block, confirmLinks(block.sentence, linksIn(block))]] : [];
    return {
      title: `Accept this chain of ${counted(chain.size, 'mention')}`,
      edits: () => new Map(blocks.flatMap(edits)),
    };
  },
};

export const DOCUMENT_GRAPH_COMMANDS = [draft, acceptChain, accept, reject];

function isInDocumentGraph({ sentence, offset }: Cursor): boolean {
  return offset >= (sentence.syntax.sections.document?.heading?.start ?? sentence.syntax.document?.start ?? Infinity);
}
