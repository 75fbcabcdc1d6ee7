import { nextLineStart } from '../text/lines';
import { afterBranchLines, DOCUMENT_TOP, kindOfLine, matchAt, type LineKind } from './line-kinds';

const TOKEN_LINE = /(?:Index|Words):/y;
const NODE_HEAD = /\(\w+ \/ [^\s()]+(?:\)|\s+:)/y;
const SENTENCE_LABELS = new Set<LineKind>(['number', 'meta-info', 'id', 'snt', 'tok']);

/**
 * Cuts a file into blocks that cover it: one for each sentence, and one for a title or trailer.
 * Only lines are looked at, never the balance of brackets, so a slip damages one block.
 */
export function splitBlocks(text: string): string[] {
  const blocks: string[] = [];
  let start = 0;
  do {
    const end = endOfBlock(text, start);
    blocks.push(text.slice(start, end));
    start = end;
  } while (start < text.length);
  return blocks;
}

/** The kinds of line that a block has had so far. */
type Seen = Partial<Record<LineKind, true>>;

function endOfBlock(text: string, start: number): number {
  const seen: Seen = {};
  let lastFilledLine = -1;
  let afterBlank = false;
  for (let line = start, next; line < text.length; line = next) {
    const kind = kindOfLine(text, line);
    next = nextLineStart(text, line);
    if (kind === 'blank') {
      afterBlank = true;
      continue;
    }
    if (kind !== 'continuation' && lastFilledLine >= 0) {
      if (beginsBlock(kind, seen, { text, line, lastFilledLine, afterBlank })) return line;
    }
    // Only at the head of a block does this comment begin an export's raw text.
    seen[kind === 'source-text' && lastFilledLine >= 0 ? 'comment' : kind] = true;
    lastFilledLine = line;
    afterBlank = false;
    if (kind !== 'comment' && (seen.open ?? seen['alignment-heading'])) next = afterBranchLines(text, next, true);
  }
  return text.length;
}

interface Place {
  readonly text: string;
  readonly line: number;
  readonly lastFilledLine: number;
  readonly afterBlank: boolean;
}

function beginsBlock(kind: LineKind, seen: Seen, place: Place): boolean {
  if (kind === 'separator') return true;
  // UMR-Writer ends an export with the raw text, which can look like anything.
  if (seen['source-text']) return SENTENCE_LABELS.has(kind) || matchAt(NODE_HEAD, place.text, place.line);

  const hasLaterSections = seen['alignment-heading'] ?? seen['document-heading'] ?? false;
  const hasAnnotation = seen.open ?? seen['graph-heading'] ?? hasLaterSections;
  const isUmr = seen.separator ?? seen['meta-info'] ?? hasLaterSections;
  const isLabelled = isUmr || (seen.number ?? seen.id ?? seen.snt ?? seen.tok ?? false);
  switch (kind) {
    case 'source-text':
      return hasAnnotation;
    case 'id':
      if (seen.snt && place.afterBlank) return true;
      return hasAnnotation || seen.id === true || (!isLabelled && followsTitle(seen, place));
    case 'meta-info':
    case 'number':
    case 'snt':
    case 'tok':
      if (hasAnnotation) return !(seen.separator && !hasLaterSections && (kind === 'snt' || kind === 'tok'));
      return (seen[kind] === true && kind !== 'meta-info') || (!isLabelled && followsTitle(seen, place));
    case 'graph-heading':
      return seen['graph-heading'] === true && hasLaterSections;
    case 'comment':
      return seen.open === true && !isUmr && place.afterBlank && leadsToSentence(place);
    case 'open':
      return seen.open === true && !isUmr && !seen['graph-heading'] && beginsGraph(seen, place);
    case 'text':
      return hasLaterSections && matchAt(TOKEN_LINE, place.text, place.line);
    default:
      return false;
  }
}

function followsTitle(seen: Seen, { afterBlank }: Place): boolean {
  return afterBlank || seen.text === true;
}

/** A comment between graphs belongs to the next one, unless what follows it continues this one. */
function leadsToSentence({ text, line }: Place): boolean {
  for (let next = line; next < text.length; next = nextLineStart(text, next)) {
    const kind = kindOfLine(text, next);
    if (kind === 'comment' || kind === 'blank') continue;
    return kind !== 'continuation' && kind !== 'alignment-heading' && kind !== 'document-heading';
  }
  return true;
}

function beginsGraph(seen: Seen, { text, line, lastFilledLine, afterBlank }: Place): boolean {
  const atMargin = text[line] === '(';
  const afterBracket = text.slice(lastFilledLine, line).trimEnd().endsWith(')');
  if (seen.number && matchAt(DOCUMENT_TOP, text, line)) return false;
  return afterBlank ? atMargin || afterBracket : atMargin && afterBracket;
}
