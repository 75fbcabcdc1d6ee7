/** A stretch of text, in half-open UTF-16 offsets. */
export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const ALPHANUMERIC = String.raw`[\p{L}\p{M}\p{N}]`;
const WORD_END = `(?!${ALPHANUMERIC})`;

/** Followed by a name or a number, so their full stop never ends a sentence. */
const TITLES =
  'Mr|Mrs|Ms|Dr|Prof|St|Mt|Ft|Gen|Gov|Sen|Rep|Rev|Lt|Col|Sgt|Capt|Pres|Fig|Figs|Vol|vs|cf|pp|approx|' +
  'Jan|Feb|Aug|Sep|Sept|Oct|Nov|Dec';
const ABBREVIATIONS = 'etc|Inc|Corp|Co|Ltd|Jr|Sr|Bros|Ave|Blvd|Dept|Ph\\.D|al|ext';

/** The English treebanks split at a hyphen, except after these. */
const BOUND_PREFIXES =
  'e|a|anti|bi|co|counter|de|ex|inter|intra|macro|micro|mid|mis|multi|neo|non|over|post|pre|pro|re|semi|sub|tri|un|vice';

const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”'’.,;:!?)\]]`,
    String.raw`[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*`,
    String.raw`[\w-]{1,64}(?:\.[\w-]{1,64}){0,4}\.(?:com|org|net|edu|gov|doc|pdf|xls|html?|jpg)${WORD_END}`,
    String.raw`(?:${TITLES})\.`,
    String.raw`(?:${ABBREVIATIONS}|(?:\p{L}\.){1,5}\p{L})\.(?!\s*$)`,
    String.raw`(?:\p{L}\.){1,5}\p{L}${WORD_END}`,
    String.raw`[A-HJ-Z]\.(?= \p{Lu})`,
    String.raw`No\.(?= ?\d)`,
    String.raw`\d{1,3}(?:-\d{3}){1,2}-\d{4}|\d{3}-\d{4}`,
    String.raw`\d+(?:[.,:/]\d+)+`,
    String.raw`\d+(?=(?:[ap]m|[AP]M|k[gm]?|[cm]m|lbs?|mph|ft|hrs?|mins?)${WORD_END})`,
    String.raw`['’](?:s|S|re|ve|ll|d|m|em|\d\ds?)${WORD_END}`,
    String.raw`\p{Lu}{1,2}&\p{Lu}{1,2}${WORD_END}`,
    String.raw`(?:(?:${BOUND_PREFIXES}|${capitalised(BOUND_PREFIXES)})-)?${ALPHANUMERIC}+(?:['’_\u00AD]${ALPHANUMERIC}+)*`,
    String.raw`[:;]-?[()DP]${WORD_END}`,
    String.raw`[.!?]+|-+|\*+|=+|_+|${'``'}|''`,
    String.raw`[^\s\p{Cf}\p{Cc}]\p{M}*`,
  ].join('|'),
  'gu',
);

/** The second word of a contraction. */
const CLITIC =
  /(?<=.)(?:n['’]t|['’](?:s|re|ve|ll|d|m))$|(?<=^can)not$|(?<=^(?:gon|wan))na$|(?<=^got)ta$|(?<=^(?:do|does|did|is|was|ca|could|would))nt$|(?<=^i)(?:m|ve)$|(?<=^that)s$/i;

/** Splits raw English text into words as the Universal Dependencies treebanks do. */
export function tokenize(text: string): Token[] {
  return matches(text, TOKEN).flatMap(splitContraction);
}

/** The tokens of text that is already tokenised. */
export function splitAtSpaces(text: string): Token[] {
  return matches(text, /\S+/g);
}

/** "wouldn't've" is three words. */
export function splitContraction(token: Token): Token[] {
  const at = token.text.search(CLITIC);
  if (at < 0) return [token];
  const cut = token.start + at;
  const host = { text: token.text.slice(0, at), start: token.start, end: cut };
  const clitic = { text: token.text.slice(at), start: cut, end: token.end };
  return [...splitContraction(host), clitic];
}

/** `matchAll` would copy the long pattern for each word that is split. */
function matches(text: string, pattern: RegExp): Token[] {
  const tokens: Token[] = [];
  for (let match; (match = pattern.exec(text));)
    tokens.push({ text: match[0], start: match.index, end: pattern.lastIndex });
  return tokens;
}

function capitalised(alternatives: string): string {
  return alternatives.replace(/\b\w/g, (letter) => letter.toUpperCase());
}
