import { LRUCache } from 'lru-cache';
import type { Block } from '../../document/block';
import type { BlockEdits } from '../../document/document';
import { Sentence } from '../../graph/sentence';
import { removeAlignments } from '../../rewrite/alignment';
import { contentEnd } from '../../rewrite/branches';
import { Revision } from '../../rewrite/change';
import { branchLayout } from '../../rewrite/layout';
import { canRearrange } from '../../rewrite/move';
import { TextRefused } from '../../skeleton';
import { trimmed } from '../../syntax/header';
import { kindOfLine } from '../../syntax/line-kinds';
import type { Layout } from '../../syntax/print';
import { insert, remove, type TextEdit } from '../../text/edits';
import { lineEnd, lineStart, wholeLine } from '../../text/lines';
import { encloses, meets, textOf, type Span } from '../../text/span';
import { counted } from '../../text/wording';
import { selectedWords, type Cursor } from '../cursor';
import { planInsertion } from '../insertion';
import { percent } from '../labels';
import { Refusal } from '../../text/refusal';
import {
  fill,
  lacksGraph,
  layoutOf,
  suggest,
  wholeSentence,
  withAlignments,
  type Request,
  type Suggestion,
} from '../skeletons';
import type { Ui } from '../ui';
import { askForRole, nodeChoices } from './choices';
import { inBlock, type Command } from './command';

const TITLE = 'Suggest a skeleton';

/** Skeletons that have another reading, for as long as their graphs stand untouched. */
const ambiguous = new LRUCache<string, { request: Omit<Request, 'sentence'>; suggestion: Suggestion }>({ max: 200 });
const keyOf = (graph: string): string => graph.replace(/\s+/g, ' ');

const suggestSkeleton: Command = {
  id: 'umr.suggestSkeleton',
  menu: 'quickfix',
  isListed: ({ sentence }) => lacksGraph(sentence) && sentence.text !== undefined,
  offer: (cursor) => ({ title: TITLE, run: (ui) => suggestAt(cursor, ui) }),
};

async function suggestAt(cursor: Cursor, ui: Ui): Promise<void> {
  const { sentence, advisor } = cursor;
  const loose = looseLine(cursor);
  if (loose) return asNewSentence(cursor, ui, textOf(sentence.source, loose), loose);
  const layout = layoutOf(cursor.document);
  const request = selectedText(cursor, layout) ?? wholeSentence(sentence, layout);
  if (request && !lacksGraph(sentence)) return besideGraph(cursor, ui, request);

  const asked = request ?? { sentence, layout, text: await ui.ask('The English sentence to draft') };
  if (!lacksGraph(sentence)) return asNewSentence(cursor, ui, asked.text);
  const suggestion = await suggest(advisor, asked);
  await put(ui, inBlock(cursor, fill(sentence, suggestion).edits), asked, suggestion);
}

function selectedText(cursor: Cursor, layout: Layout): Request | undefined {
  const { sentence, selection } = cursor;
  const text = textOf(sentence.source, selection).trim();
  const isInOneHeaderLine = selection.end <= sentence.syntax.header.end && !/[\r\n]/.test(text);
  if (!text || !isInOneHeaderLine) return undefined;
  const words = selectedWords(cursor);
  return words.length
    ? { sentence, layout, text: words.map((at) => sentence.words[at]).join(' '), firstWord: words[0] }
    : { sentence, layout, text };
}

/** Prose that has simply been typed into the file, outside any sentence. The selection, else the cursor's line. */
function looseLine({ sentence: { source, syntax }, offset, selection }: Cursor): Span | undefined {
  const start = lineStart(source, offset);
  const line = trimmed(source, start, lineEnd(source, offset));
  const parts = [
    syntax.top,
    syntax.sections.alignment,
    syntax.sections.document,
    ...(syntax.header.separator ? syntax.header.lines : []),
  ];
  if (kindOfLine(source, start) !== 'text' || parts.some((part) => part && meets(part, line))) return undefined;
  return selection.end > selection.start && encloses(line, selection) ? selection : line;
}

async function asNewSentence({ document, block, advisor }: Cursor, ui: Ui, text: string, loose?: Span): Promise<void> {
  const insertion = planInsertion(document, block, text);
  const request = wholeSentence(new Sentence(insertion.text, document.dialect), layoutOf(document))!;
  const suggestion = await suggest(advisor, request);
  // The line moves into the new sentence, unless only a part of it was selected.
  const line = loose && wholeLine(block.text, loose.start);
  const moved = line && textOf(block.text, line).trim() === text.trim() ? line : undefined;
  const edits = insertion.edits(fill(request.sentence, suggestion).sentence.source, moved);
  await put(ui, edits, request, suggestion);
}

/** A graph that is there is never replaced. */
async function besideGraph(cursor: Cursor, ui: Ui, request: Request): Promise<void> {
  const { sentence, advisor } = cursor;
  const parents = nodeChoices(
    cursor,
    canRearrange(sentence) ? sentence.nodes.filter(({ concept }) => concept !== 'name') : [],
  );
  const parent = await ui.pick('This sentence has a graph. Where should the skeleton go?', [
    { value: undefined, label: 'In a new file, to compare' },
    ...parents.map((choice) => ({ ...choice, label: `Under ${choice.label}` })),
  ]);
  if (!parent) return ui.show(`${(await suggest(advisor, request)).skeleton.graph}\n`, sentence.dialect);

  const role = await askForRole(cursor, ui, `Its role under ${parent.concept}`, parent);
  const layout = branchLayout(sentence, parent);
  const suggestion = await suggest(advisor, { ...request, layout });
  const branch = `${layout.lineBreak}${layout.indentation}${role} ${suggestion.skeleton.graph}`;
  const draft = withAlignments(new Revision(sentence).apply([insert(contentEnd(parent), branch)]), suggestion);
  await ui.apply(TITLE, inBlock(cursor, draft.edits));
}

async function put(ui: Ui, edits: BlockEdits, request: Request, suggestion: Suggestion): Promise<void> {
  const { graph, snippet, links } = suggestion.skeleton;
  await ui.apply(TITLE, edits, { text: graph, withStops: snippet });
  const guesses = links.filter(({ readings }) => readings.length > 1);
  if (!guesses.length) return;
  remember(request, suggestion);
  const read = guesses.map(
    (link) => `“${(link.subordinator ?? link.subordinate).text}” as ${link.relation} (${percent(link.probability)})`,
  );
  ui.tell(`Read ${read.join(', ')}. The light bulb has others.`);
}

function remember({ text, firstWord, layout }: Request, suggestion: Suggestion): void {
  ambiguous.set(keyOf(suggestion.skeleton.graph), { request: { text, firstWord, layout }, suggestion });
}

const otherReading: Command = {
  id: 'umr.otherReading',
  menu: 'quickfix',
  needs: 'Put the cursor in a skeleton that has an ambiguous link, and that has not been edited yet.',
  offer(cursor) {
    const { sentence, advisor } = cursor;
    const known =
      sentence.top && !sentence.relations.length && ambiguous.get(keyOf(textOf(sentence.source, sentence.top.tree)));
    if (
      !known ||
      sentence.syntax.alignments.map((line) => textOf(sentence.source, line)).join() !==
        known.suggestion.alignments.join()
    ) {
      return undefined;
    }
    const choices = known.suggestion.skeleton.links.flatMap((link, at) =>
      link.readings
        .filter(({ relation }) => relation !== link.relation)
        .map(({ relation, probability }) => ({
          value: new Map([...known.suggestion.picks, [at, relation]]),
          label: `Read “${(link.subordinator ?? link.subordinate).text}” as ${relation} (${percent(probability)})`,
        })),
    );
    const [only] = choices.length === 1 ? choices : [];
    return {
      title: only?.label ?? 'Choose another reading…',
      async run(ui) {
        const picks = only?.value ?? (await ui.pick('Another reading', choices));
        const emptied = new Revision(sentence).apply(removeAlignments(sentence, new Set(sentence.variables.keys())));
        const { start } = sentence.top!.tree;
        emptied.apply([remove(emptied.sentence.top!.tree)]);
        const request = { ...known.request, sentence: emptied.sentence, picks };
        const suggestion = await suggest(advisor, request);
        const { edits } = withAlignments(emptied.apply([insert(start, suggestion.skeleton.graph)]), suggestion);
        remember(request, suggestion);
        await ui.apply(TITLE, inBlock(cursor, edits));
      },
    };
  },
};

const suggestAll: Command = {
  id: 'umr.suggestAllSkeletons',
  offer: ({ document, advisor }) => ({
    title: 'Suggest skeletons',
    async run(ui) {
      const edits = new Map<Block, readonly TextEdit[]>();
      const refusals: string[] = [];
      await ui.withProgress('Drafting skeletons', async (progress) => {
        const [blocks, layout] = [[...document.blocks], layoutOf(document)];
        for (const [done, block] of blocks.entries()) {
          await progress.report(done, blocks.length);
          const request = lacksGraph(block.sentence) && wholeSentence(block.sentence, layout);
          if (!request) continue;
          try {
            const suggestion = await suggest(advisor, { ...request, priority: 'bulk' });
            edits.set(block, fill(request.sentence, suggestion).edits);
            if (suggestion.skeleton.links.some(({ readings }) => readings.length > 1)) remember(request, suggestion);
          } catch (error) {
            if (!(error instanceof TextRefused)) throw error;
            refusals.push(error.message);
          }
        }
      });
      // A sentence that the user has begun on in the meantime is theirs.
      for (const block of edits.keys()) if (!document.has(block)) edits.delete(block);
      if (!edits.size) throw new Refusal(refusals[0] ?? 'Every sentence already has a graph.');
      await ui.apply('Suggest skeletons', edits);
      const left = refusals.length ? ` Left ${refusals.length} empty. ${refusals[0]}` : '';
      ui.tell(`Drafted ${counted(edits.size, 'skeleton')}. They are guesses, so please read them.${left}`);
    },
  }),
};

export const SKELETON_COMMANDS = [suggestSkeleton, otherReading, suggestAll];
