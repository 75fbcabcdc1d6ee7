import { createToken, Lexer, type IToken, type TokenType } from 'chevrotain';
import { lineEnd } from '../text/lines';
import type { Span } from '../text/span';
import { MARK } from './atoms';
import type { Lexeme } from './tree';

// Ranges rather than complements, which would turn off Chevrotain's look-up by first character.
const SPACE = '\\x00-\\x20\\xa0\\u3000\\ufeff';
const LETTER = "!#-'*-.0-9;-\\x9f\\xa1-\\u2fff\\u3001-\\ufefe\\uff00-\\uffff";

/** Whatever is neither a bracket nor a role, and so could be meant as a concept or a value. */
export const Item = createToken({ name: 'Item', pattern: Lexer.NA });

const token = (name: string, pattern: string, ...categories: TokenType[]): TokenType =>
  createToken({ name, pattern: new RegExp(pattern), line_breaks: false, categories });

const Space = createToken({ name: 'Space', pattern: new RegExp(`[${SPACE}]+`), group: Lexer.SKIPPED });
export const Open = token('Open', '\\(');
export const Close = token('Close', '\\)');
export const Slash = token('Slash', '/', Item);
export const Role = token('Role', `:[${LETTER}]*`);
// A closing quote must end the word: otherwise a string that lacks one would run on to the next string's opening quote.
export const Quoted = token('Quoted', `"(?:[^"\\\\\\r\\n]|\\\\.)*\\\\?"(?:${MARK})?(?![${LETTER}"])`, Item);
// It stops at a bracket, so that the brackets after it still close their nodes.
export const Unclosed = token('Unclosed', `"[${LETTER}"]*`, Item);
// Also 1/2, 23:45, and a word with a no-break space inside.
export const Word = token('Word', `\\d+(?:/\\d+)+|[${LETTER}](?:[${LETTER}"]+|:\\d|\\xa0[${LETTER}])*`, Item);

const Comment = createToken({
  name: 'Comment',
  group: 'comments',
  line_breaks: false,
  start_chars_hint: ['#'],
  pattern: (text, offset, tokens): [string] | null => {
    if (text[offset] !== '#') return null;
    // Czech has concepts such as #Rcp.
    const previous = tokens.at(-1);
    const isConcept = previous?.tokenType === Slash && lineEnd(text, previous.startOffset) > offset;
    return isConcept ? null : [text.slice(offset, lineEnd(text, offset)).trimEnd()];
  },
});

export const TOKEN_TYPES = [Space, Comment, Open, Close, Slash, Role, Quoted, Unclosed, Word, Item];

let lexer: Lexer | undefined;

/** The tokens of one section, at their offsets in the block. Its comments are added to `comments`. */
export function tokenize(text: string, section: Span, comments: Lexeme[]): IToken[] {
  lexer ??= new Lexer(TOKEN_TYPES, { positionTracking: 'onlyOffset', skipValidations: true });
  const { tokens, groups } = lexer.tokenize(text.slice(section.start, section.end));
  for (const each of tokens) {
    each.startOffset += section.start;
    if (each.tokenType === Role) each.image = sharedName(each.image);
  }
  for (const { image, startOffset } of groups.comments ?? []) {
    const start = section.start + startOffset;
    comments.push({ start, end: start + image.length, text: image });
  }
  return tokens;
}

const roleNames = new Map<string, string>();
/** Half-typed roles would otherwise pile up over a long sitting. */
const MAX_ROLE_NAMES = 10_000;

/** Every graph has the same few roles. As property names they are interned, and so cheap to compare and look up. */
function sharedName(role: string): string {
  let name = roleNames.get(role);
  if (name === undefined) {
    if (roleNames.size > MAX_ROLE_NAMES) roleNames.clear();
    name = Object.keys({ [role]: true })[0]!;
    roleNames.set(name, name);
  }
  return name;
}

export function spanOf({ startOffset, image }: IToken): Span {
  return { start: startOffset, end: startOffset + image.length };
}
