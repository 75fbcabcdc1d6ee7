import { renamed } from '../schema/spellings';
import { fittedUnder, hasStrayHyphen } from '../syntax/gloss-fitting';
import { cellsOf, glossesOfMorphemes, groupMorphemes, itemsIn } from '../syntax/glosses';
import type { Sentence } from './sentence';

export interface Morpheme {
  /** As it is written, with any hyphen. */
  readonly form: string;
  readonly gloss?: string | undefined;
  readonly category?: string | undefined;
}

export interface GlossedWord {
  readonly form: string;
  readonly gloss?: string | undefined;
  readonly category?: string | undefined;
  /** Empty where the word has not been analysed. */
  readonly morphemes: readonly Morpheme[];
}

/** A line of the token block. Running text has no cells, and neither has a line that fits neither words nor morphemes. */
export interface Row {
  /** As it is written, and in today's spelling. */
  readonly label: string;
  readonly currentLabel: string;
  readonly text: string;
  /** For each word, what stands under it: one entry, or one for each of its morphemes. */
  readonly cells: readonly (readonly string[])[] | undefined;
  readonly isByMorpheme: boolean;
}

/** What stands in for an item that is missing. */
export const NO_ITEM = '_';
const PLACEHOLDERS = new Set([NO_ITEM, '', '?', '***', 'None']);

/** @param mayGuess Lines up as well as it can what does not fit. */
export function rowsOf(sentence: Sentence, mayGuess = false): Row[] {
  const { words } = sentence;
  const lines = linesOf(sentence);
  const morphemeLine = lines.find(({ currentLabel }) => currentLabel === 'Morphemes')?.text ?? '';
  const wordLine = lines.find(({ currentLabel }) => currentLabel === 'Words')?.text ?? words.join(' ');
  const morphemes = groupMorphemes(words, morphemeLine);
  const byMorpheme = (text: string): string[][] | undefined => {
    if (!morphemeLine) return undefined;
    let glosses = glossesOfMorphemes(morphemeLine, text);
    if (mayGuess && (!glosses || hasStrayHyphen(itemsIn(morphemeLine), glosses)))
      glosses = fittedUnder(morphemeLine, text) ?? glosses;
    return glosses && morphemes.map(({ length }) => glosses.splice(0, length));
  };

  return lines.map((line) => {
    if (isRunningText(line) || !line.text) return { ...line, cells: undefined, isByMorpheme: false };
    const mayBeByWord = !line.currentLabel.startsWith('Morpheme');
    const fitsMorphemes = itemsIn(line.text).length === itemsIn(morphemeLine).length;
    // Some projects have a part of speech for each morpheme.
    const isByWord = mayBeByWord && !(line.currentLabel === 'Part of Speech' && fitsMorphemes);
    const guessed = (): string[] | undefined =>
      mayGuess && line.currentLabel.startsWith('Word Gloss') ? fittedUnder(wordLine, line.text) : undefined;
    const byWord = isByWord ? (cellsOf(line.text, words.length) ?? guessed())?.map((cell) => [cell]) : undefined;
    if (byWord ?? /^Word/.test(line.currentLabel)) return { ...line, cells: byWord, isByMorpheme: false };
    return { ...line, cells: byMorpheme(line.text), isByMorpheme: true };
  });
}

function linesOf(sentence: Sentence): Pick<Row, 'label' | 'currentLabel' | 'text'>[] {
  return sentence.syntax.header.lines.map(({ label, value }) => ({
    label: label.text,
    currentLabel: renamed('labels', label.text.replace(' (', '(')) ?? label.text,
    text: sentence.nameOf(value),
  }));
}

export function isRunningText({ currentLabel }: Pick<Row, 'currentLabel'>): boolean {
  return /^(?:Sentence|Translation)/.test(currentLabel);
}

/** The words with what the gloss lines say of them. English glosses win over those in other languages. */
export function glossedWords(sentence: Sentence): GlossedWord[] {
  if (sentence.syntax.header.lines.every(({ label }) => /^(?:Index|Words|Sentence)$/.test(label.text)))
    return sentence.words.map(unglossed);
  const rows = rowsOf(sentence, true).filter(({ cells }) => cells);
  const find = (isByMorpheme: boolean, ...labels: string[]): ((word: number, at: number) => string | undefined) => {
    const found = labels.flatMap((label) =>
      rows.filter((row) => row.isByMorpheme === isByMorpheme && row.currentLabel.startsWith(label)),
    );
    return (word, at) => found.map(({ cells }) => cells![word]?.[at] ?? '').find((item) => !PLACEHOLDERS.has(item));
  };
  const [wordGloss, tag] = [find(false, 'Word Gloss (en)', 'Word Gloss'), find(false, 'Part of Speech')];
  const gloss = find(true, 'Morpheme Gloss (en)', 'Morpheme Gloss');
  const category = find(true, 'Morpheme Category', 'Part of Speech');
  const morphemes = rows.find(({ currentLabel }) => currentLabel === 'Morphemes')?.cells;
  return sentence.words.map((form, word) => ({
    form,
    gloss: wordGloss(word, 0),
    category: tag(word, 0),
    morphemes: (morphemes?.[word] ?? []).flatMap((part, at) =>
      PLACEHOLDERS.has(part) ? [] : [{ form: part, gloss: gloss(word, at), category: category(word, at) }],
    ),
  }));
}

export function unglossed(form: string): GlossedWord {
  return { form, morphemes: [] };
}

export function englishTranslation(sentence: Sentence): string | undefined {
  return linesOf(sentence).find(({ currentLabel }) => currentLabel === 'Sentence Gloss (en)')?.text || undefined;
}
