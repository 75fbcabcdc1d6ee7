/** Two texts count as one sentence when this share of the shorter one's word pairs is in the other. */
const LEAST_OVERLAP = 0.7;
/** A text with fewer pairs than this must be in the other whole, and be most of it. */
const FEWEST_PAIRS = 4;

/** A number for each text, the same for copies of one sentence however they are tokenised, cut or punctuated. */
export function sentenceGroups(texts: readonly string[]): number[] {
  const pairs = texts.map(wordPairs);
  let groups = texts.map((_, index) => index);
  pairs.forEach((own, index) => {
    pairs.slice(0, index).forEach((other, earlier) => {
      const [from, to = earlier] = [groups[index], groups[earlier]];
      if (from !== to && overlaps(own, other)) groups = groups.map((group) => (group === from ? to : group));
    });
  });
  return groups;
}

function wordPairs(text: string): Set<string> {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return new Set(words.map((word, index) => `${word} ${words[index + 1] ?? ''}`));
}

function overlaps(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const [shorter, longer] = a.size <= b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const pair of shorter) if (longer.has(pair)) shared++;
  return shared > 0 && shared >= LEAST_OVERLAP * (shorter.size < FEWEST_PAIRS ? longer.size : shorter.size);
}
