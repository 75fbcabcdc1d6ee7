// Gloss lines are lined up by eye, in several ways. These functions find what belongs to each word.

const WIDE_GAP = /[ \t]*\t[ \t]*| {2,}/;
const BOUND_TO_NEXT = /[-=]$/;
const BOUND_TO_PREVIOUS = /^[-=]/;
/** No word has more morphemes, and a longer line is not searched for the best division. */
const MOST_MORPHEMES = 16;
const MOST_WORDS = 300;

export function itemsIn(line: string): string[] {
  return line.match(/[^ \t]+/g) ?? [];
}

/** The line in `count` cells, if tabs, wide gaps or spaces divide it into that many. */
export function cellsOf(line: string, count: number): string[] | undefined {
  const divisions = [line.split(WIDE_GAP), line.split('\t').map((cell) => cell.trim()), itemsIn(line)];
  return divisions.find((cells) => cells.length === count);
}

/** The items of the line under each of `count` words, if its gaps or its hyphens divide it into that many. */
export function itemsByWord(line: string, count: number): string[][] | undefined {
  const items = itemsIn(line);
  const joined = (areBound: (previous: string, item: string) => boolean): string[][] => {
    const starts = items.flatMap((item, at) => (at && areBound(items[at - 1]!, item) ? [] : at));
    return starts.map((start, at) => items.slice(start, starts[at + 1]));
  };
  // A hyphen by itself may be a dash, or stand between two morphemes.
  const areAffixed = (previous: string, item: string): boolean => /.[-=]$/.test(previous) || /^[-=]./.test(item);
  const groupings = [line.split(WIDE_GAP).map(itemsIn), joined(areAffixed), joined(isBound)];
  return groupings.find(({ length }) => length === count) ?? cellsOf(line, count)?.map(itemsIn);
}

/** The morphemes of each word. */
export function groupMorphemes(words: readonly string[], line: string): string[][] {
  const morphemes = itemsIn(line);
  if (!morphemes.length || !words.length) return words.map(() => []);
  return itemsByWord(line, words.length) ?? groupBySpelling(words, morphemes);
}

/** One gloss for each morpheme. A gloss may have spaces in it, if wide gaps divide both lines alike. */
export function glossesOfMorphemes(morphemeLine: string, line: string): string[] | undefined {
  if (itemsIn(line).length === itemsIn(morphemeLine).length) return itemsIn(line);
  const [morphemes, glosses] = [morphemeLine.split(WIDE_GAP), line.split(WIDE_GAP)];
  if (morphemes.length !== glosses.length) return undefined;
  return glosses.flatMap((cell, at) => fitted(itemsIn(cell), itemsIn(morphemes[at]!).length));
}

/** Joins words in lower case, which make up one gloss where abbreviations do not, until there are `count` items. */
function fitted(items: string[], count: number): string[] {
  const isWord = (item = ''): boolean => /\p{Ll}/u.test(item) && !item.includes(':');
  while (items.length > Math.max(count, 1)) {
    const at = items.findIndex(
      (item, place) => isWord(item) && isWord(items[place + 1]) && items[place + 1]![0] !== '=',
    );
    items.splice(
      at < 0 ? -2 : at,
      2,
      items
        .slice(at < 0 ? -2 : at)
        .slice(0, 2)
        .join(' '),
    );
  }
  return Array.from({ length: count }, (_, at) => items[at] ?? '');
}

function isBound(previous: string, morpheme: string): boolean {
  return BOUND_TO_NEXT.test(previous) || BOUND_TO_PREVIOUS.test(morpheme);
}

/** The division in which the morphemes are spelt most like their words. */
function groupBySpelling(words: readonly string[], morphemes: readonly string[]): string[][] {
  const allInOne = words.map((_, at) => (at ? [] : [...morphemes]));
  if (words.length > MOST_WORDS || morphemes.length > MOST_MORPHEMES * words.length) return allInOne;
  const letters = (text: string): string => text.toLowerCase().replace(/[-=]/g, '');
  // For each number of morphemes used so far, the best way to have used them.
  let best = new Map([[0, { score: 0, ends: [] as number[] }]]);
  for (const word of words.map(letters)) {
    const next: typeof best = new Map();
    for (const [start, { score, ends }] of best) {
      let sum = score - Number(start > 0 && isBound(morphemes[start - 1]!, morphemes[start] ?? '')) / 2;
      let place = 0;
      for (let end = start; end <= Math.min(morphemes.length, start + MOST_MORPHEMES); end++) {
        if (sum > (next.get(end)?.score ?? -Infinity)) next.set(end, { score: sum, ends: [...ends, end] });
        for (const letter of letters(morphemes[end] ?? '')) {
          const found = word.indexOf(letter, place);
          const isNear = found >= 0 && found - place < 3;
          sum += isNear ? 1 : -0.5;
          if (isNear) place = found + letter.length;
        }
      }
    }
    best = next;
  }
  const { ends } = best.get(morphemes.length)!;
  return ends.map((end, at) => morphemes.slice(ends[at - 1] ?? 0, end));
}
