import { itemsByWord } from '../syntax/glosses';
import { itemsOf } from '../syntax/header';
import type { LabelledLine, Lexeme } from '../syntax/tree';
import { indexAt } from '../text/lines';
import { textOf } from '../text/span';
import { columnAfter, widthOf } from './width';

/** The items that stand under one word: several in a line of morphemes. */
type Cell = readonly Lexeme[];

/** The gap before each item of a line, the first counted from the label's colon. */
export type Gaps = readonly (readonly [item: Lexeme, gap: string])[];

const RUNNING_TEXT = /^(?:Sentence|Translation|.* Sent Gloss)/;

/** Lines up the Index, Words and gloss lines of a header. A line that is left out of the result must stay as it is. */
export function alignColumns(source: string, lines: readonly LabelledLine[]): Map<LabelledLine, Gaps> {
  const words = lines.find((line) => line.label.text === 'Words');
  if (!words?.value.text) return new Map();
  const rows = lines.filter((line) => !RUNNING_TEXT.test(line.label.text) && line.value.text);
  const wordCount = itemsOf(words.value).length;
  // Once words have been added or deleted, the columns are the only sign of which.
  const index = rows.find((row) => row.label.text === 'Index');
  if (hasTabbedCells(source, rows) || (index && itemsOf(index.value).length !== wordCount)) return new Map();
  const table = tableOf(source, rows, words);

  // Glosses that cannot be matched to words were lined up by eye, so only the Index may move.
  const isByEye = rows.some((row) => !table.has(row));
  const columns = isByEye ? columnsAsWritten(source, words) : columnsFor(table);
  const moved = [...table].filter(([row]) => !isByEye || row.label.text === 'Index');
  const aligned = new Map(moved.map(([row, cells]) => [row, gapsFor(row, cells, columns)]));
  for (const line of lines) {
    if (isByEye || !line.value.text || !RUNNING_TEXT.test(line.label.text)) continue;
    aligned.set(line, gapsFor(line, [[line.value]], columns));
  }
  return aligned;
}

/** Whether tabs divide the lines into cells that spaces could not keep apart: empty ones, or ones of several words. */
function hasTabbedCells(source: string, rows: readonly LabelledLine[]): boolean {
  const tiers = rows.filter((row) => row.label.text !== 'Index');
  const cellsOf = ({ label, end }: LabelledLine): string[] =>
    source
      .slice(label.end + 1, end)
      .replace(/^ *\t?/, '')
      .split('\t');
  return (
    tiers.some(({ value }) => value.text.includes('\t')) &&
    tiers.flatMap(cellsOf).some((cell) => !/^ *[^ ]+ *$/.test(cell))
  );
}

/** Whether a row is lined up under the words, with its items under other words than these cells would give them. */
function isLinedUpOtherwise(source: string, row: LabelledLine, cells: readonly Cell[], words: LabelledLine): boolean {
  if (row.label.text === 'Index' || !/ {2}|\t/.test(textOf(source, row) + textOf(source, words))) return false;
  const columns = columnsAsWritten(source, words);
  const starts = columnsAsWritten(source, row);
  const under = starts.map((start) => indexAt(columns, start));
  const isLinedUp = starts.every((start, at) => start === columns[under[at]!] || under[at] === under[at - 1]);
  return isLinedUp && cells.flatMap((cell, word) => cell.map(() => word)).some((word, at) => word !== under[at]);
}

function tableOf(source: string, rows: readonly LabelledLine[], words: LabelledLine): Map<LabelledLine, Cell[]> {
  const wordCount = itemsOf(words.value).length;
  const table = new Map<LabelledLine, Cell[]>();
  for (const row of rows) {
    const items = itemsOf(row.value);
    const morphemes = [...table].find(([{ label }]) => label.text === 'Morphemes')?.[1] ?? [];
    const line = items.map(({ text, start }, at) => source.slice(items[at - 1]?.end ?? start, start) + text).join('');
    const groups = itemsByWord(line, wordCount) ?? morphemes;
    const cells = groups.flat().length === items.length && groups.map(({ length }) => items.splice(0, length));
    if (cells && !isLinedUpOtherwise(source, row, cells, words)) table.set(row, cells);
  }
  return table;
}

function columnsFor(table: ReadonlyMap<LabelledLine, Cell[]>): number[] {
  const rows = [...table.values()];
  // Two spaces tell the end of a word from the gaps between its morphemes.
  const gap = rows.some((cells) => cells.some((cell) => cell.length > 1)) ? 2 : 1;
  const columns = [Math.max(...[...table.keys()].map(labelWidth)) + 1];
  rows[0]!.forEach((_, word) => {
    columns.push(columns[word]! + Math.max(...rows.map((cells) => cellWidth(cells[word]!))) + gap);
  });
  return columns;
}

/** The column at which each item of the line begins. */
export function columnsAsWritten(source: string, line: LabelledLine): number[] {
  let [column, reached] = [0, line.start];
  return itemsOf(line.value).map(({ start }) => {
    column = columnAfter(source.slice(reached, start), column);
    reached = start;
    return column;
  });
}

function gapsFor(row: LabelledLine, cells: readonly Cell[], columns: readonly number[]): Gaps {
  let reached = labelWidth(row);
  return cells.flatMap((cell, word) => {
    const padding = Math.max(1, columns[word]! - reached);
    reached += padding + cellWidth(cell);
    return cell.map((item, at) => [item, ' '.repeat(at === 0 ? padding : 1)] as const);
  });
}

function labelWidth({ label }: LabelledLine): number {
  return widthOf(`${label.text}:`);
}

function cellWidth(cell: Cell): number {
  return widthOf(cell.map((item) => item.text).join(' '));
}
