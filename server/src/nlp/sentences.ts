const FULL_STOP = /^(?:\.|[.!?]*[!?]+)$/;
const CLOSER = /^(?:[”’)\]]|'')$/;
const STRAIGHT_QUOTE = '"';
const OPENING_QUOTE = /^(?:[“‘"]|``)$/;

/** The index of each word that begins a sentence. */
export function sentenceStarts(words: readonly string[]): number[] {
  const starts = [0];
  let quoted = false;
  let depth = 0;
  let afterStop = false;
  words.forEach((word, index) => {
    const closes = CLOSER.test(word) || (word === STRAIGHT_QUOTE && quoted);
    if (afterStop && !closes && depth === 0 && opensSentence(words, index)) starts.push(index);
    if (word === STRAIGHT_QUOTE) quoted = !quoted;
    if (word === '(' && words.includes(')', index)) depth++;
    if (word === ')') depth = Math.max(0, depth - 1);
    afterStop = FULL_STOP.test(word) || (afterStop && closes);
  });
  return starts;
}

function opensSentence(words: readonly string[], index: number): boolean {
  const [mark = '', quote = ''] = words.slice(Math.max(0, index - 2), index);
  const [word = '', next = ''] = words.slice(index, index + 2);
  // `"Why?" I asked` is one sentence.
  const isSpeechTag = /[!?]/.test(mark) && /["”’]/.test(quote);
  return !isSpeechTag && /^\p{Lu}/u.test(OPENING_QUOTE.test(word) ? next : word);
}
