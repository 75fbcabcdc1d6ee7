// A gloss line with a gloss too few, or with a space inside one, is still evidence for a draft.

/** What each oddity costs. The way of lining up that costs least is taken. */
const COSTS = { noGloss: 1, joinedWords: 0.3, joinedOthers: 1.5, otherGap: 0.7, otherHyphen: 1 };
const MOST_JOINED = 5;
const MOST_ITEMS = 400;
/** For each gloss. Beyond it, the lines are taken to be of different things. */
const MOST_COST = 0.7;

interface Item {
  readonly text: string;
  readonly isAfterWideGap: boolean;
}

/** One gloss, which may be empty, for each item of `above`, by the gaps and hyphens that the two lines share. */
export function fittedUnder(above: string, line: string): string[] | undefined {
  const [units, items] = [itemsOf(above), itemsOf(line)];
  if (Math.max(units.length, items.length) > MOST_ITEMS) return undefined;
  const [ownHyphens, theirs] = [items, units].map((each) => each.filter(({ text }) => hyphensOf(text)).length);
  const hasHyphens = 2 * ownHyphens! > theirs!;
  const costOf = (unit: Item, gloss: readonly Item[]): number => {
    if (!gloss.length) return COSTS.noGloss;
    const isOtherHyphen = hasHyphens && hyphensOf(unit.text) !== hyphensOf(textOf(gloss));
    return gloss
      .slice(1)
      .reduce(
        (sum, { text, isAfterWideGap }, at) =>
          sum + (!isAfterWideGap && isWord(text) && isWord(gloss[at]!.text) ? COSTS.joinedWords : COSTS.joinedOthers),
        COSTS.otherGap * Number(unit.isAfterWideGap !== gloss[0]!.isAfterWideGap) +
          COSTS.otherHyphen * Number(isOtherHyphen),
      );
  };
  // For each number of items used so far, the cheapest way to have used them.
  let best: (Way | undefined)[] = [{ cost: 0, start: 0 }];
  for (const unit of units) {
    const next: typeof best = [];
    best.forEach((before, start) => {
      for (let end = start; end <= Math.min(start + MOST_JOINED, items.length); end++) {
        const cost = before!.cost + costOf(unit, items.slice(start, end));
        if (cost < (next[end]?.cost ?? Infinity)) next[end] = { cost, start, before };
      }
    });
    best = next;
  }
  let [way, end] = [best[items.length], items.length];
  if (!way || way.cost > MOST_COST * units.length) return undefined;
  const glosses: string[] = [];
  for (; way.before; [end, way] = [way.start, way.before]) glosses.unshift(textOf(items.slice(way.start, end)));
  return glosses;
}

interface Way {
  readonly cost: number;
  /** Where its last gloss begins. */
  readonly start: number;
  readonly before?: Way | undefined;
}

/** Whether some gloss has a hyphen on a side where its morpheme has none. */
export function hasStrayHyphen(morphemes: readonly string[], glosses: readonly string[]): boolean {
  return glosses.some((gloss, at) => hyphensOf(gloss) && hyphensOf(gloss) !== hyphensOf(morphemes[at]!));
}

function itemsOf(line: string): Item[] {
  return Array.from(line.matchAll(/([ \t]*)([^ \t]+)/g), ([, gap, text]) => ({
    text: text!,
    isAfterWideGap: gap !== '' && gap !== ' ',
  }));
}

function textOf(items: readonly Item[]): string {
  return items.map(({ text }) => text).join(' ');
}

/** 1 for one before, 2 for one after, and 3 for both. */
function hyphensOf(text: string): number {
  return Number(text.startsWith('-')) + 2 * Number(text.endsWith('-'));
}

/** Abbreviations and labels such as `v:Any` do not make up one gloss. */
function isWord(text: string): boolean {
  return /\p{Ll}/u.test(text) && !text.includes(':');
}
