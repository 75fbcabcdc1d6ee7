const FULL_STOP = /^(?:\.|[.!?]*[!?]+)$/;
const CLOSER = /^(?:[”’)\]]|'')$/;
const STRAIGHT_QUOTE = '"';
const OPENING_QUOTE = /^(?:[“‘"]|``)$/;

const SPEECH_VERB =
  /^(?:said|says|asked|asks|cried|replied|answered|shouted|exclaimed|whispered|demanded|wondered|thought)$/;
const SPEECH_TAG_WORDS = 4;
/** In tokenised text, these abbreviations may have lost their full stop to a token of its own. */
const BEFORE_NUMBER = /^(?:no|p|pp|fig|vol|ch|art|ext|ca|approx|\d+)$/i;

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

/** Whether English words begin as "the girl asked" does. */
export function isSpeechTag(words: readonly string[]): boolean {
  return words.slice(0, SPEECH_TAG_WORDS).some((word) => SPEECH_VERB.test(word));
}

function opensSentence(words: readonly string[], index: number): boolean {
  const [before = '', last = ''] = words.slice(Math.max(0, index - 2), index);
  const [word = '', next = ''] = words.slice(index, index + 2);
  // `"Why?" I asked` is one sentence.
  const followsQuestion = /[!?]/.test(before) && /["”’]/.test(last);
  if (followsQuestion && isSpeechTag(words.slice(index, index + SPEECH_TAG_WORDS))) return false;
  if (/^\d/.test(word)) return !BEFORE_NUMBER.test(before) && /^\p{L}/u.test(next);
  return /^\p{Lu}/u.test(OPENING_QUOTE.test(word) ? next : word);
}
