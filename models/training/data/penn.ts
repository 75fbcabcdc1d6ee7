const ESCAPES: Readonly<Record<string, string>> = {
  '-LRB-': '(',
  '-RRB-': ')',
  '-LSB-': '[',
  '-RSB-': ']',
  '``': '"',
  "''": '"',
};

/** A token of the Penn Treebank's kind, as it was written. */
export function unescapeToken(token: string): string {
  return Object.hasOwn(ESCAPES, token) ? ESCAPES[token]! : token;
}
