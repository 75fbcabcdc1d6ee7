import type { Sentence } from '../graph/sentence';
import { itemsOf } from '../syntax/header';
import type { LabelledLine } from '../syntax/tree';
import { replace, type TextEdit } from '../text/edits';
import { columnsAsWritten } from './columns';

export function labelledLine({ syntax }: Sentence, label: string): LabelledLine | undefined {
  return syntax.header.lines.find((line) => line.label.text === label);
}

/** Numbers the words afresh, each number above its word where there is room. */
export function rebuildIndex(sentence: Sentence, index: LabelledLine): TextEdit {
  const { source } = sentence;
  const words = labelledLine(sentence, 'Words')!;
  const items = itemsOf(words.value);
  let line = 'Index:';
  columnsAsWritten(source, words).forEach((column, at) => {
    const gap = source.slice(items[at - 1]?.end ?? words.label.end + 1, items[at]!.start);
    line = (/^\t+$/.test(gap) ? line + gap : `${line} `.padEnd(column)) + String(at + 1);
  });
  return replace(index, line);
}
