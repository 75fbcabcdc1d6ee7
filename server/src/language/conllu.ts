import type { Word } from './word';

/** A word of a treebank, with the free-form annotations of its MISC column. */
export interface TreebankWord extends Word {
  readonly misc: Readonly<Record<string, string>>;
}

export interface TreebankSentence {
  /** The `# key = value` lines, such as `sent_id` and `text`. */
  readonly metadata: Readonly<Record<string, string>>;
  readonly words: readonly TreebankWord[];
}

export const CONLLU_COLUMNS = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');

/** Reads the basic trees of a CoNLL-U file. Multi-word token ranges and empty nodes are passed over. */
export function readConllu(text: string, columns: readonly string[] = CONLLU_COLUMNS): TreebankSentence[] {
  const places = CONLLU_COLUMNS.map((column) => columns.indexOf(column));
  return text
    .split(/\r?\n\s*\n/)
    .map((block) => readSentence(block, places))
    .filter((sentence) => sentence.words.length > 0);
}

export function printConllu(words: readonly Word[], metadata: Readonly<Record<string, string>> = {}): string {
  const comments = Object.entries(metadata).map(([key, value]) => `# ${key} = ${value}`);
  const rows = words.map(({ index, form, lemma, upos, xpos, features, head, relation }) =>
    [index + 1, form, lemma, upos, xpos, printAttributes(features), head + 1, relation, '_', '_'].join('\t'),
  );
  return [...comments, ...rows, '', ''].join('\n');
}

/** Reads `Number=Sing|Person=3`, or `_` for none. */
export function readAttributes(column: string): Record<string, string> {
  return pairs(column.split('|'), /^([^=]+)=(.*)$/);
}

export function printAttributes(attributes: Readonly<Record<string, string>>): string {
  const items = Object.entries(attributes).map(([key, value]) => `${key}=${value}`);
  return items.join('|') || '_';
}

function readSentence(block: string, places: readonly number[]): TreebankSentence {
  const lines = block.split(/\r?\n/);
  return {
    metadata: pairs(lines, /^#\s*([^=]+?)\s*=\s*(.*)$/),
    words: lines
      .filter((line) => line.trim() && !line.startsWith('#'))
      .map((line) => line.trim().split('\t'))
      .map((cells) => places.map((place) => cells[place] ?? '_'))
      .filter(([id]) => !/[-.]/.test(id!))
      .map(readWord),
  };
}

function readWord(cells: readonly string[], index: number): TreebankWord {
  const [, form = '', lemma = '', upos = '', xpos = '', features = '', head, relation = '', , misc = ''] = cells;
  return {
    index,
    form,
    lemma,
    upos,
    xpos,
    features: readAttributes(features),
    head: Number(head) - 1,
    relation,
    misc: readAttributes(misc),
  };
}

function pairs(items: readonly string[], pattern: RegExp): Record<string, string> {
  const found: Record<string, string> = {};
  for (const item of items) {
    const [, key, value = ''] = pattern.exec(item) ?? [];
    if (key !== undefined) found[key] = value;
  }
  return found;
}
