import { nextLineStart, skipBlanks } from '../text/lines';
import {
  afterBranchLines,
  ALIGNMENT_LINE,
  DOCUMENT_TOP,
  kindOfLine,
  matchAt,
  TOKEN_LINE,
  type LineKind,
} from './line-kinds';

const NODE_HEAD = /\(\w+ \/ [^\s()]+(?:\)|\s+:)/y;
const SENTENCE_LABELS = new Set<LineKind>(['number', 'meta-info', 'id', 'snt', 'tok']);

/**
 * Cuts a file into blocks that cover it: one for each sentence, and one for a title or trailer.
 * Only lines are looked at, never the balance of brackets, so a slip damages one block.
 * A merge conflict is never cut, however many sentences it holds.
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
  let seen: Seen = {};
  let isInConflict = false;
  let lastFilledLine = -1;
  let afterBlank = false;
  for (let line = start, next; line < text.length; line = next) {
    const kind = kindOfLine(text, line);
    next = nextLineStart(text, line);
    if (kind === 'blank') {
      afterBlank = true;
      continue;
    }
    if (kind !== 'continuation' && lastFilledLine >= 0 && !(isInConflict && kind === 'conflict-marker')) {
      if (beginsBlock(kind, seen, { text, line, lastFilledLine, afterBlank })) {
        if (!isInConflict) return line;
        seen = {};
      }
    }
    if (kind === 'conflict-marker')
      isInConflict = markerAt(text, line) === '<' || (isInConflict && markerAt(text, line) !== '>');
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
  if (kind === 'separator') return !seen.number || !continuesSentence(seen, place);
  if (kind === 'conflict-marker') return markerAt(place.text, place.line) === '<' && eachSideBeginsBlock(seen, place);
  // UMR-Writer ends an export with the raw text, which can look like anything.
  if (seen['source-text']) return SENTENCE_LABELS.has(kind) || matchAt(NODE_HEAD, place.text, place.line);

  const hasLaterSections = seen['alignment-heading'] ?? seen['document-heading'] ?? false;
  const hasAnnotation = seen.open ?? seen['graph-heading'] ?? hasLaterSections;
  const isUmr = seen.separator ?? seen['meta-info'] ?? hasLaterSections;
  const isLabelled = isUmr || (seen.number ?? seen.id ?? seen.snt ?? seen.tok ?? false);
  switch (kind) {
    case 'source-text':
      return hasAnnotation && (hasLaterSections || place.afterBlank) && !continuesSentence(seen, place);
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
      return seen.open === true && !isUmr && place.afterBlank && !continuesSentence(seen, place);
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

/** A comment or a row of # signs belongs to the next sentence, unless what follows it continues this one. */
function continuesSentence(seen: Seen, { text, line }: Place): boolean {
  for (let next = nextLineStart(text, line); next < text.length; next = nextLineStart(text, next)) {
    const kind = kindOfLine(text, next);
    if (kind === 'comment' || kind === 'blank') continue;
    if (kind === 'graph-heading') return !seen.open && !seen['graph-heading'];
    if (kind === 'open') return !seen.open ? seen['graph-heading'] === true : matchAt(DOCUMENT_TOP, text, next);
    if (kind === 'text') return seen['alignment-heading'] === true && matchAt(ALIGNMENT_LINE, text, next);
    return kind === 'continuation' || kind === 'alignment-heading' || kind === 'document-heading';
  }
  return false;
}

function markerAt(text: string, line: number): string {
  return text[skipBlanks(text, line)]!;
}

/** Whether a conflict is between whole sentences, so that the one above it has no part in it. */
function eachSideBeginsBlock(seen: Seen, place: Place): boolean {
  const { text } = place;
  let isAtSide = false;
  for (let line = place.line; line < text.length; line = nextLineStart(text, line)) {
    const kind = kindOfLine(text, line);
    if (kind === 'blank') continue;
    if (kind === 'conflict-marker' && markerAt(text, line) === '>') break;
    if (kind !== 'conflict-marker' && isAtSide && !beginsBlock(kind, seen, { ...place, line })) return false;
    isAtSide = kind === 'conflict-marker';
  }
  return true;
}

function beginsGraph(seen: Seen, { text, line, lastFilledLine, afterBlank }: Place): boolean {
  const atMargin = text[line] === '(';
  const afterBracket = text.slice(lastFilledLine, line).trimEnd().endsWith(')');
  if (matchAt(DOCUMENT_TOP, text, line)) return false;
  return afterBlank ? atMargin || afterBracket : atMargin && afterBracket;
}
