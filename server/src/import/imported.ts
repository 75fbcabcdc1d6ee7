import type { NewSentence } from '../format/new-block';
import { NO_ITEM } from '../graph/interlinear';

/** One text of a source, which becomes one file. */
export interface ImportedText {
  readonly title?: string | undefined;
  readonly sentences: readonly NewSentence[];
}

/** Items by the label of their line, such as `Morpheme Gloss (en)`. */
export type Items = Readonly<Record<string, string | undefined>>;

export interface ImportedWord {
  readonly form: string;
  readonly items?: Items;
  /** Each has at least its `Morphemes` item. */
  readonly morphemes?: readonly Items[];
}

const ORDER = ['Morphemes', 'Morpheme Gloss', 'Morpheme Category', 'Word Gloss', 'Part of Speech'];

/** The words and their gloss lines, in which every word and every morpheme has exactly one item. */
export function interlinear(words: readonly ImportedWord[]): Pick<NewSentence, 'words' | 'rows'> {
  const forms = words.map(({ form }) => oneItem(form, '_'));
  const row = (label: string, partsOf: (word: ImportedWord) => readonly Items[]): [string, string[]] => [
    label,
    words.map((word, at) => {
      const standIn = label === 'Morphemes' || /^\p{P}+$/u.test(word.form) ? forms[at]! : NO_ITEM;
      const joint = label.includes('Gloss') ? '.' : '_';
      return (partsOf(word).length ? partsOf(word) : [{} as Items])
        .map((items) => oneItem(items[label] ?? '', joint) || standIn)
        .join(' ');
    }),
  ];
  const rowsFrom = (partsOf: (word: ImportedWord) => readonly Items[]): [string, string[]][] => {
    const labels = words
      .flatMap(partsOf)
      .flatMap((items) => Object.keys(items).filter((label) => items[label]?.trim()));
    return [...new Set(labels)].map((label) => row(label, partsOf));
  };
  const rank = ([label]: [string, string[]]): number => ORDER.findIndex((start) => label.startsWith(start));
  const rows = [...rowsFrom(({ morphemes = [] }) => morphemes), ...rowsFrom(({ items = {} }) => [items])];
  return { words: forms, rows: rows.sort((a, b) => rank(a) - rank(b)) };
}

/** A gloss line's label names its language by two or three letters. */
export function inLanguage(label: string, tag = ''): string {
  return `${label} (${/^[a-z]{2,3}(?![a-z])/.exec(tag.toLowerCase())?.[0] ?? 'und'})`;
}

export function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

function oneItem(text: string, joint: string): string {
  return text.trim().replace(/\s+/g, joint);
}
