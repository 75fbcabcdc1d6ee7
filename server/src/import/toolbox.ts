import type { NewSentence } from '../format/new-block';
import { UNDETERMINED } from '../language/identify';
import { glossesOfMorphemes, groupMorphemes, itemsIn } from '../syntax/glosses';
import { Refusal } from '../text/refusal';
import { interlinear, oneLine, type ImportedText, type ImportedWord } from './imported';
import { wordsOf } from './words';

/** The usual markers of each line. A file does not say which its national language is. */
const MORPHEME_LINES = {
  Morphemes: ['mb', 'm', 'mr', 'mph'],
  'Morpheme Gloss (en)': ['ge', 'g', 'gl', 'gls'],
  'Morpheme Gloss (und)': ['gn'],
  'Morpheme Category': ['ps', 'p', 'pos'],
};
const TRANSLATIONS = { 'Sentence Gloss (en)': ['ft', 'f', 'fte', 'fe', 'tr'], 'Sentence Gloss (und)': ['fn', 'ftn'] };
const TEXT = ['tx', 't', 'txt'];
const KNOWN = [...TEXT, ...Object.values({ ...MORPHEME_LINES, ...TRANSLATIONS }).flat(), 'id', 'ref', '_sh'];

interface Field {
  readonly marker: string;
  /** With its spaces, which line it up with the other lines. */
  readonly value: string;
}

export function isToolbox(source: string): boolean {
  return /^\\(?:_sh|ref|tx|id|lx)\s/m.test(source) || (/^\\t\s/m.test(source) && /^\s*\\/.test(source));
}

/** Interlinear text in the standard format of Toolbox and Shoebox. */
export function importToolbox(source: string): ImportedText[] {
  const fields = Array.from(source.matchAll(/^\\(\S+)[ \t]?(.*(?:\n(?!\\).*)*)/gm), ([, marker, value]) => ({
    marker: marker!,
    value: value!.replaceAll('\u00a0', ' ').trimEnd(),
  }));
  if (!fields.some(({ marker }) => TEXT.includes(marker))) {
    throw new Refusal('This Toolbox file has no \\tx lines. Export a text, with \\tx as the marker of its words.');
  }
  const hasReferences = fields.some(({ marker }) => marker === 'ref');
  const beginsSentence = hasReferences ? ['ref'] : TEXT;
  return cutBefore(fields, ['id']).map((text) => ({
    title: text[0]!.marker === 'id' ? oneLine(text[0]!.value) : undefined,
    sentences: cutBefore(text, beginsSentence)
      .map(sentenceOf)
      .filter(({ words }) => words.length),
  }));
}

function sentenceOf(fields: readonly Field[]): NewSentence {
  const textOf = (markers: readonly string[]): string =>
    oneLine(fields.flatMap(({ marker, value }) => (markers.includes(marker) ? [value] : [])).join(' '));
  // A long sentence is wrapped into several bundles of lines.
  const bundles = cutBefore(fields, TEXT).filter(([first]) => TEXT.includes(first!.marker));
  const others = fields.filter(({ marker, value }) => !KNOWN.includes(marker) && value);
  return {
    ...interlinear(bundles.flatMap(wordsIn).flatMap(apartFromPunctuation)),
    id: textOf(['ref']) || undefined,
    text: textOf(TEXT),
    translations: Object.entries(TRANSLATIONS).flatMap(([label, markers]) =>
      textOf(markers) ? [[label, textOf(markers)] as const] : [],
    ),
    comments: others.map(({ marker, value }) => `# \\${marker} ${oneLine(value)}`),
  };
}

function wordsIn([text, ...fields]: readonly Field[]): ImportedWord[] {
  const forms = oneLine(text!.value).split(' ').filter(Boolean);
  const rows = Object.entries(MORPHEME_LINES).flatMap(([label, markers]) => {
    const line = fields.find(({ marker, value }) => markers.includes(marker) && value)?.value.replaceAll('\n', ' ');
    return line ? [{ label, line }] : [];
  });
  // Without a line of morphemes, each word is its one morpheme.
  if (rows.length && rows[0]!.label !== 'Morphemes') rows.unshift({ label: 'Morphemes', line: text!.value });
  const morphemeLine = rows[0]?.line ?? '';
  const groups = cellsUnder(text!.value, morphemeLine) ?? groupMorphemes(forms, oneLine(morphemeLine));
  const items = rows.map(({ line }) => {
    const byColumn = (): string[] | undefined => cellsUnder(morphemeLine, line)?.map((cell) => cell.join(' '));
    const found = itemsIn(line).length === itemsIn(morphemeLine).length ? itemsIn(line) : byColumn();
    return found ?? glossesOfMorphemes(morphemeLine, line);
  });
  if (items.includes(undefined)) {
    throw new Refusal(
      `The glosses do not line up with the morphemes of "${oneLine(text!.value)}". Mend them in Toolbox.`,
    );
  }
  return forms.map((form, at) => ({
    form,
    morphemes: groups[at]!.map(() => Object.fromEntries(rows.map(({ label }, row) => [label, items[row]!.shift()]))),
  }));
}

/** Toolbox has counted its columns in characters, in characters without accents, and in bytes. */
const WIDTHS: readonly ((text: string) => number)[] = [
  (text) => [...text].length,
  (text) => [...text.replace(/\p{M}/gu, '')].length,
  (text) => new TextEncoder().encode(text).length,
];

/** The items of the lower line under each item of the upper, if no item runs across the start of a column. */
function cellsUnder(upper: string, lower: string): string[][] | undefined {
  for (const widthOf of WIDTHS) {
    const placed = (line: string): { text: string; start: number; end: number }[] => {
      let column = 0;
      return Array.from(line.matchAll(/(\s*)(\S+)/g), ([, gap, text]) => {
        const start = column + gap!.length;
        return { text: text!, start, end: (column = start + widthOf(text!)) };
      });
    };
    const starts = placed(upper).map(({ start }) => start);
    const cells = starts.map((): string[] => []);
    let at = 0;
    const fits = placed(lower).every(({ text, start, end }) => {
      while (starts[at + 1]! <= start) at++;
      const isInPlace = (cells[at]?.length || start === starts[at]) && !(end >= starts[at + 1]!);
      return isInPlace && cells[at]!.push(text);
    });
    if (fits) return cells;
  }
  return undefined;
}

function apartFromPunctuation(word: ImportedWord): ImportedWord[] {
  const pieces = wordsOf(word.form, UNDETERMINED);
  const [core, ...others] = pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece));
  return !core || others.length ? [word] : pieces.map((form) => (form === core ? { ...word, form } : { form }));
}

function cutBefore(fields: readonly Field[], markers: readonly string[]): Field[][] {
  const parts: Field[][] = [];
  for (const field of fields) {
    if (!parts.length || markers.includes(field.marker)) parts.push([]);
    parts.at(-1)!.push(field);
  }
  return parts;
}
