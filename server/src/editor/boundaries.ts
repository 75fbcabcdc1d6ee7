// Moving the boundaries between sentences that have no graph yet, with their glosses and trees.
import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { sentenceLabel } from '../document/summary';
import { printEmptySentence, type NewSentence } from '../format/new-block';
import { isRunningText, NO_ITEM, rowsOf } from '../graph/interlinear';
import type { Sentence } from '../graph/sentence';
import { printStoredTree, storedWords, TREE_FIELDS } from '../language/stored-tree';
import { ROOT, type Word } from '../language/word';
import { numberedBlocks, Reordering } from '../rewrite/reordering';
import { itemsIn } from '../syntax/glosses';
import { HEADINGS } from '../syntax/print';
import { replace } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { Refusal } from '../text/refusal';

/** All that an empty sentence says. The comments are without those that hold the tree. */
type Contents = NewSentence &
  Required<Pick<NewSentence, 'rows' | 'translations' | 'comments'>> & { readonly tree: readonly Word[] };

/** The word at `position` begins a new sentence. Translations and comments stay with the first part. */
export function splitSentence(document: Document, block: Block, position: number): BlockEdits {
  const { words, text, id, rows, translations, comments, tree } = contentsOf(block);
  const cut = offsetOfWord(text ?? '', words, position);
  const part = (start: number, end: number): Pick<Contents, 'words' | 'rows' | 'tree'> => ({
    words: words.slice(start, end),
    rows: rows.map(([label, cells]) => [label, cells.slice(start, end)]),
    tree: tree.slice(start, end).map((word) => {
      const isCutOff = word.head < start || word.head >= end;
      return isCutOff ? { ...word, head: ROOT, relation: 'root' } : { ...word, head: word.head - start };
    }),
  });
  const order: (Block | 'new')[] = numberedBlocks(document);
  order.splice(order.indexOf(block) + 1, 0, 'new');
  return rewrite(new Reordering(document, order), block, [
    { ...part(0, position), id, text: cut ? text!.slice(0, cut).trim() : text, translations, comments },
    {
      ...part(position, words.length),
      id: id && `${id}b`,
      text: cut ? text!.slice(cut) : '',
      translations: [],
      comments: [],
    },
  ]);
}

export function joinSentences(document: Document, first: Block, second: Block): BlockEdits {
  const [a, b] = [contentsOf(first), contentsOf(second)];
  const labelsOf = (...lines: readonly (readonly [string, unknown])[]): string[] => [
    ...new Set(lines.map(([label]) => label)),
  ];
  const cellsOf = ({ rows, words }: Contents, label: string): readonly string[] => {
    const morphemes = new Map(rows).get('Morphemes') ?? words;
    if (label === 'Morphemes') return morphemes;
    const blanks = morphemes.map((cell) => (label.startsWith('Morpheme') ? cell.replace(/\S+/g, NO_ITEM) : NO_ITEM));
    return new Map(rows).get(label) ?? blanks;
  };
  const joined: Contents = {
    words: [...a.words, ...b.words],
    id: a.id ?? b.id,
    text: `${a.text} ${b.text}`,
    rows: labelsOf(...a.rows, ...b.rows).map((label) => [label, [...cellsOf(a, label), ...cellsOf(b, label)]]),
    translations: labelsOf(...a.translations, ...b.translations).map((label) => [
      label,
      [a, b].flatMap(({ translations }) => new Map(translations).get(label) ?? []).join(' '),
    ]),
    comments: [...a.comments, ...b.comments, ...(a.id && b.id && b.id !== `${a.id}b` ? [`# Joined with ${b.id}`] : [])],
    tree: [
      ...a.tree,
      ...b.tree.map((word) => (word.head === ROOT ? word : { ...word, head: word.head + a.words.length })),
    ],
  };
  const plan = new Reordering(
    document,
    numberedBlocks(document).filter((block) => block !== second),
  );
  return rewrite(plan, first, [joined]).set(second, [replace({ start: 0, end: second.text.length }, '')]);
}

function rewrite(plan: Reordering, block: Block, parts: readonly Contents[]): ReturnType<Reordering['finish']> {
  const texts = parts.map((part, at) => {
    const comments = [...part.comments, ...printStoredTree(part.tree)];
    return printEmptySentence(plan.numberOf(block)! + at, { ...part, comments }, lineBreakOf(block.text));
  });
  return plan.finish().set(block, [replace({ start: 0, end: block.text.length }, texts.join(''))]);
}

/** Refuses a block of which anything would be lost. */
function contentsOf(block: Block): Contents {
  const { sentence } = block;
  const { header } = sentence.syntax;
  const refusal = (cause: string): Refusal => new Refusal(`${sentenceLabel(block)} ${cause}`);
  const body = block.text.slice(header.end).split(/[\r\n]+/);
  if (body.some((line) => line.trim() && !Object.values<string>(HEADINGS).includes(line.trim()))) {
    throw refusal('has annotation. Only sentences whose graphs are empty can be split or joined.');
  }
  const lines = rowsOf(sentence).filter(({ label, text }) => text && !['Index', 'Words', 'Sentence'].includes(label));
  const loose =
    lines.find((row) => !row.cells && !isRunningText(row))?.label ?? header.strays[0]?.text ?? staleField(sentence);
  if (loose) throw refusal(`has a line that does not fit its words: "${loose}". Line it up, or remove it, first.`);

  const isPrintedAnew = new RegExp(
    `^#\\s*(?:meta-info(?: :: sent_id = (?!.*::).*)?$|Sentence:|::(?:${TREE_FIELDS.join('|')}) )`,
  );
  const comments = header.comments.map(({ text }) => text).filter((comment) => !isPrintedAnew.test(comment));
  return {
    words: sentence.words,
    text: sentence.text,
    id: comments.some((comment) => /::\s*(?:sent_)?id\b/.test(comment)) ? undefined : sentence.id,
    rows: lines.flatMap(({ label, cells }) =>
      cells ? [[label, cells.map((cell) => cell.map((item) => item || NO_ITEM).join(' ') || NO_ITEM)] as const] : [],
    ),
    translations: lines.filter(isRunningText).map(({ label, text }) => [label, text]),
    comments,
    tree: storedWords(sentence),
  };
}

function staleField(sentence: Sentence): string | undefined {
  const key = TREE_FIELDS.find((each) => {
    const field = sentence.field(each);
    return field && itemsIn(field.text).length !== sentence.words.length;
  });
  return key && `::${key}`;
}

/** Where the word begins in the running text. A word that is spelt otherwise there is passed over. */
function offsetOfWord(text: string, words: readonly string[], position: number): number | undefined {
  let end = 0;
  for (const word of words.slice(0, position)) {
    const start = text.indexOf(word, end);
    if (start >= 0 && start - end <= word.length + 4) end = start + word.length;
  }
  const start = text.indexOf(words[position]!, end);
  return start > 0 ? start : undefined;
}
