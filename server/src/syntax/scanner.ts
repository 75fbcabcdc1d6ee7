import { Code, codeAt, codesOf } from './characters';
import { atomOf, MARK } from './atoms';
import { matchAt } from './line-kinds';
import type { Atom, Branch, DocumentTree, RelationGroup, RelationTriple, TreeNode } from './tree';
import type { Span } from '../text/span';

/** Far above any real graph, and far below the depth at which the parser's stack would overflow. */
export const MAX_NESTING = 200;

const MARK_HERE = new RegExp(MARK, 'y');

/** Every graph has the same few roles. Sharing one string for each makes comparing them and looking them up cheap. */
const roleNames = new Array<string>(0x1000).fill('');

/**
 * Reads a graph that has no slip and no comment, as nearly all have, several times faster than the parser does.
 * It gives the same tree, and gives up at anything unusual, which is then left to the parser.
 */
export class Scanner {
  private at: number;
  private readonly end: number;
  private readonly codes: ArrayLike<Code>;

  constructor(
    private readonly text: string,
    section: Span,
  ) {
    this.at = section.start;
    this.end = section.end;
    this.codes = codesOf(text, section);
  }

  get isAtEnd(): boolean {
    return this.peek() === Code.End;
  }

  node(depth = 1): TreeNode | undefined {
    if (!this.take(Code.Open) || depth >= MAX_NESTING) return undefined;
    const start = this.at - 1;
    const variable = this.word();
    const concept = variable && this.take(Code.Slash) ? this.word() : undefined;
    if (!concept) return undefined;
    const branches: Branch[] = [];
    while (!this.take(Code.Close)) {
      const role = this.role();
      if (!role) return undefined;
      const next = this.peek();
      const target = next === Code.Open ? this.node(depth + 1) : next === Code.Quote ? this.string() : this.word();
      if (!target) return undefined;
      branches.push({ start: role.start, end: this.at, role, target });
    }
    return { kind: 'node', start, end: this.at, variable, concept, branches, closed: true };
  }

  document(): DocumentTree | undefined {
    if (!this.take(Code.Open)) return undefined;
    const start = this.at - 1;
    const variable = this.word();
    const concept = variable && this.take(Code.Slash) ? this.word() : undefined;
    if (!concept) return undefined;
    const groups: RelationGroup[] = [];
    while (!this.take(Code.Close)) {
      const role = this.role();
      if (!role || !this.take(Code.Open)) return undefined;
      const triples: RelationTriple[] = [];
      while (!this.take(Code.Close)) {
        const triple = this.triple();
        if (!triple) return undefined;
        triples.push(triple);
      }
      groups.push({ start: role.start, end: this.at, role, triples });
    }
    return { start, end: this.at, variable, concept, groups, closed: true };
  }

  private triple(): RelationTriple | undefined {
    if (!this.take(Code.Open)) return undefined;
    const start = this.at - 1;
    const source = this.word();
    const role = this.role();
    const target = this.word();
    return source && role && target && this.take(Code.Close)
      ? { start, end: this.at, source, role, target }
      : undefined;
  }

  private word(): Atom | undefined {
    const { text, codes } = this;
    const first = this.peek();
    const start = this.at;
    // After a slash, on its line, a hash sign begins a concept such as Czech #Rcp.
    if (first === Code.Hash && !(text[start - 1] === ' ' && text[start - 2] === '/')) return undefined;
    let at = start;
    let isMarked = false;
    for (let code; isLetter((code = codes[at]!)); at++) isMarked ||= code === Code.Tilde;
    if (at === start || !this.endsItem(at)) return undefined;
    this.at = at;
    const image = text.slice(start, at);
    return isMarked ? atomOf(image, start) : { kind: 'atom', start, end: at, text: image, mark: undefined };
  }

  private role(): Atom | undefined {
    if (this.peek() !== Code.Colon) return undefined;
    const { text, codes, at: start } = this;
    let at = start + 1;
    let hash = 0;
    let isMarked = false;
    for (let code; isLetter((code = codes[at]!)); at++) {
      hash = (hash * 31 + code) & 0xfff;
      isMarked ||= code === Code.Tilde;
    }
    if (at === start + 1 || !this.endsItem(at)) return undefined;
    this.at = at;
    if (isMarked) return atomOf(text.slice(start, at), start);
    let name = roleNames[hash]!;
    if (name.length !== at - start || !spells(codes, start, name))
      name = roleNames[hash] = shared(text.slice(start, at));
    return { kind: 'atom', start, end: at, text: name, mark: undefined };
  }

  private string(): Atom | undefined {
    const { text, codes, at: start } = this;
    let at = start + 1;
    for (let code; (code = codes[at]!) !== Code.Quote; at++) {
      if (code < Code.Space || code === Code.Backslash) return undefined;
    }
    at = matchAt(MARK_HERE, text, at + 1) ? MARK_HERE.lastIndex : at + 1;
    if (!this.endsItem(at)) return undefined;
    this.at = at;
    return atomOf(text.slice(start, at), start);
  }

  private endsItem(at: number): boolean {
    const code = this.codes[at]!;
    return code <= Code.Space || code === Code.Close || code === Code.Open;
  }

  private take(code: Code): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  /** Skips white space, and gives the character after it. */
  private peek(): Code {
    const { codes, end } = this;
    for (let at = this.at; at < end; at++) {
      const code = codes[at]!;
      if (code <= Code.Space) continue;
      this.at = at;
      return code;
    }
    this.at = end;
    return Code.End;
  }
}

function isLetter(code: Code): boolean {
  if (code > Code.Colon) return code !== Code.NoBreakSpace && code !== Code.WideSpace && code !== Code.ByteOrderMark;
  return (
    code > Code.Space &&
    code !== Code.Open &&
    code !== Code.Close &&
    code !== Code.Colon &&
    code !== Code.Slash &&
    code !== Code.Quote
  );
}

function spells(codes: ArrayLike<Code>, start: number, name: string): boolean {
  for (let at = 1; at < name.length; at++) if (codes[start + at] !== codeAt(name, at)) return false;
  return true;
}

/** The engine keeps one copy of each property name, which is also the one that literals in the code refer to. */
function shared(name: string): string {
  return Object.keys({ [name]: true })[0]!;
}
