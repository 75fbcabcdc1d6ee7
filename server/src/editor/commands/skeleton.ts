import type { BlockEdits } from '../../document/document';
import { Sentence } from '../../graph/sentence';
import { tokenize } from '../../language/tokenizer';
import { countedWords, layoutOf } from '../../pipelines/draft';
import {
  annotate,
  draftSentence,
  fill,
  lacksGraph,
  refuseIfTooLong,
  type Skeleton,
} from '../../pipelines/draft-sentence';
import { setStatus } from '../../proposals/status';
import { contentEnd } from '../../rewrite/branches';
import { Revision } from '../../rewrite/change';
import { branchLayout } from '../../rewrite/layout';
import { canRearrange } from '../../rewrite/move';
import { trimmed } from '../../syntax/header';
import { kindOfLine } from '../../syntax/line-kinds';
import type { Layout } from '../../syntax/print';
import { insert } from '../../text/edits';
import { lineEnd, lineStart, wholeLine } from '../../text/lines';
import { encloses, meets, textOf, type Span } from '../../text/span';
import { selectedWords, type Cursor } from '../cursor';
import { draftContextOf } from '../drafting';
import { planInsertion } from '../insertion';
import { snippetOf } from '../snippets';
import type { Ui } from '../ui';
import { askForRole, nodeChoices } from './choices';
import { inBlock, type Command } from './command';

const TITLE = 'Suggest a skeleton';

/** The words to draft, and the sentence whose dialect, number and variables the skeleton must fit. */
interface Request {
  readonly sentence: Sentence;
  readonly words: readonly string[];
  /** Where they begin among the sentence's own, if they are a run of them. */
  readonly firstWord?: number | undefined;
}

export const suggestSkeleton: Command = {
  id: 'umr.suggestSkeleton',
  menu: 'quickfix',
  isListed: ({ sentence }) => lacksGraph(sentence) && sentence.text !== undefined,
  offer: (cursor) => ({ title: TITLE, run: (ui) => suggestAt(cursor, ui) }),
};

async function suggestAt(cursor: Cursor, ui: Ui): Promise<void> {
  const { sentence } = cursor;
  const loose = looseLine(cursor);
  if (loose) return asNewSentence(cursor, ui, textOf(sentence.source, loose), loose);
  const request = selectedText(cursor) ?? wholeSentence(sentence);
  if (request && !lacksGraph(sentence)) return besideGraph(cursor, ui, request);

  const text = request ? '' : await ui.ask('The sentence to draft');
  if (!lacksGraph(sentence)) return asNewSentence(cursor, ui, text);
  const asked = request ?? { sentence, words: wordsIn(text) };
  const skeleton = await suggest(cursor, asked);
  await put(ui, inBlock(cursor, fill(sentence, skeleton, asked.firstWord).edits), skeleton);
}

function wordsIn(text: string): string[] {
  refuseIfTooLong(text);
  return tokenize(text.normalize()).map((token) => token.text);
}

function wholeSentence(sentence: Sentence): Request | undefined {
  const words = countedWords(sentence);
  if (words.length) return { sentence, words, firstWord: 0 };
  return sentence.text ? { sentence, words: wordsIn(sentence.text) } : undefined;
}

function selectedText(cursor: Cursor): Request | undefined {
  const { sentence, selection } = cursor;
  const text = textOf(sentence.source, selection).trim();
  const isInOneHeaderLine = selection.end <= sentence.syntax.header.end && !/[\r\n]/.test(text);
  if (!text || !isInOneHeaderLine) return undefined;
  const positions = selectedWords(cursor);
  return positions.length
    ? { sentence, words: positions.map((at) => sentence.words[at]!), firstWord: positions[0] }
    : { sentence, words: wordsIn(text) };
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

async function asNewSentence(cursor: Cursor, ui: Ui, text: string, loose?: Span): Promise<void> {
  const { document, block } = cursor;
  refuseIfTooLong(text);
  const insertion = planInsertion(document, block, text);
  const sentence = new Sentence(insertion.text, document.dialect);
  const skeleton = await suggest(cursor, wholeSentence(sentence) ?? { sentence, words: [] });
  // The line moves into the new sentence, unless only a part of it was selected.
  const line = loose && wholeLine(block.text, loose.start);
  const moved = line && textOf(block.text, line).trim() === text.trim() ? line : undefined;
  await put(ui, insertion.edits(fill(sentence, skeleton, 0).sentence.source, moved), skeleton);
}

/** A graph that is there is never replaced. */
async function besideGraph(cursor: Cursor, ui: Ui, request: Request): Promise<void> {
  const { sentence } = cursor;
  const parents = nodeChoices(
    cursor,
    canRearrange(sentence) ? sentence.nodes.filter(({ concept }) => concept !== 'name') : [],
  );
  const parent = await ui.pick('This sentence has a graph. Where should the skeleton go?', [
    { value: undefined, label: 'In a new file, to compare' },
    ...parents.map((choice) => ({ ...choice, label: `Under ${choice.label}` })),
  ]);
  if (!parent) return ui.show(`${(await suggest(cursor, request)).graph}\n`, sentence.dialect);

  const role = await askForRole(cursor, ui, `Its role under ${parent.concept}`, parent);
  const layout = branchLayout(sentence, parent);
  const skeleton = await suggest(cursor, request, layout);
  const branch = `${layout.lineBreak}${layout.indentation}${role} ${skeleton.graph}`;
  const revision = new Revision(sentence).apply([insert(contentEnd(parent), branch)]);
  revision.apply(setStatus(revision.sentence, 'drafted'));
  await ui.apply(TITLE, inBlock(cursor, annotate(revision, skeleton, request.firstWord).edits));
}

async function suggest(
  cursor: Cursor,
  request: Request,
  layout: Layout = layoutOf(cursor.document),
): Promise<Skeleton> {
  const context = await draftContextOf(cursor, request.words.join(' '));
  return draftSentence(request, { ...context, keepsReadings: true }, layout);
}

function put(ui: Ui, edits: BlockEdits, skeleton: Skeleton): Promise<void> {
  return ui.apply(TITLE, edits, snippetOf(skeleton));
}
