import { lineEnd, nextLineStart, skipBlanks } from '../text/lines';
import { kindOfLine } from './line-kinds';
import type { Field, Header, LabelledLine, Lexeme, RunningText } from './tree';

/** UMR-Writer sometimes repeats the label: `# :: snt1 :: snt1 Okay .` */
const NUMBER_LINE = /^(#\s*::\s*snt)(\d+)(?:\s+::\s*snt\d+)?/;
const SENTENCE_COMMENT = /^#\s*Sentence:/;
const FIELD_KEY = /::(?<=[\s#]::)[ \t]?([\w-]+)(?:[ \t]*=)?/g;
const LABEL = /^[^:]{0,39}[^\s:](?=:)/;
/** These hold running text, in which "::" is not the start of another field. */
const TEXT_KEYS = new Set(['snt', 'tok']);
const LABELLED_COMMENT = /^#\s*(?:[\w-]*:|umr-ignore)/;
const SENTENCE_END = /\p{Sentence_Terminal}[\s\p{Quotation_Mark})]*$/u;

export function readHeader(text: string, end: number): Header {
  let separator: Lexeme | undefined;
  let number: Lexeme | undefined;
  let sentence: Lexeme | undefined;
  const fields: Field[] = [];
  const lines: LabelledLine[] = [];
  const comments: Lexeme[] = [];
  const strays: Lexeme[] = [];

  for (let start = 0; start < end; start = nextLineStart(text, start)) {
    const kind = kindOfLine(text, start);
    if (kind === 'blank') continue;
    const line = trimmed(text, start, lineEnd(text, start));
    if (kind === 'source-text' && start === 0) {
      comments.push(line);
      break;
    } else if (kind === 'separator') {
      if (separator) comments.push(line);
      separator ??= line;
    } else if (kind === 'number') {
      const [label, prefix, digits] = NUMBER_LINE.exec(line.text)!;
      number ??= trimmed(text, line.start + prefix!.length, line.start + prefix!.length + digits!.length);
      if (label.length < line.text.length) sentence ??= trimmed(text, line.start + label.length, line.end);
    } else if (line.text.startsWith('#')) {
      comments.push(line);
      const label = SENTENCE_COMMENT.exec(line.text)?.[0];
      if (label) sentence ??= trimmed(text, line.start + label.length, line.end);
      else fields.push(...fieldsOf(text, line));
    } else {
      const label = LABEL.exec(line.text)?.[0];
      if (label) lines.push(labelledLine(text, line, label));
      else strays.push(line);
    }
  }
  const snt = fields.find((field) => field.key === 'snt')?.value;
  if (snt) sentence = withWrappedLines(text, snt, comments, end);
  return { start: 0, end, separator, number, sentence, fields, lines, comments, strays };
}

/** The items of a line such as `Words:`. A no-break space joins, as in "10 000". */
export function itemsOf(value: RunningText): Lexeme[] {
  if (value.parts) return value.parts.flatMap(itemsOf);
  return Array.from(value.text.matchAll(/[^ \t]+/g), ({ 0: text, index }) => ({
    text,
    start: value.start + index,
    end: value.start + index + text.length,
  }));
}

/**
 * A sentence goes on in the comments below it if it ends only there, and if the graph bears that out by having most of
 * their words. Otherwise they are the annotator's remarks.
 */
function withWrappedLines(text: string, first: Lexeme, comments: readonly Lexeme[], headerEnd: number): RunningText {
  const parts = [first];
  for (const comment of comments) {
    const last = parts.at(-1)!;
    if (comment.start < last.end) continue;
    const isNext = comment.start === nextLineStart(text, last.end) && !LABELLED_COMMENT.test(comment.text);
    if (!isNext || SENTENCE_END.test(last.text)) break;
    parts.push(trimmed(text, comment.start + 1, comment.end));
  }
  if (parts.length === 1 || !SENTENCE_END.test(parts.at(-1)!.text)) return first;
  const whole = parts.map((part) => part.text).join(' ');
  const known = stemsOf(first.text);
  const added = stemsOf(whole.slice(first.text.length)).filter((stem) => !known.includes(stem));
  const inGraph = new Set(stemsOf(text.slice(headerEnd).replace(/:\S+|#.*/g, '')));
  const isBorneOut = added.length > 0 && 2 * added.filter((stem) => inGraph.has(stem)).length >= added.length;
  return isBorneOut ? { start: first.start, end: parts.at(-1)!.end, text: whole, parts } : first;
}

/** The first letters of each word that is long enough to have content. */
function stemsOf(text: string): string[] {
  return text.toLowerCase().match(/(?<!\p{L})\p{L}{4}/gu) ?? [];
}

function fieldsOf(text: string, comment: Lexeme): Field[] {
  if (!/^#\s*(?:::|meta-info)/.test(comment.text)) return [];
  const keys: RegExpExecArray[] = [];
  FIELD_KEY.lastIndex = 0;
  for (let key = FIELD_KEY.exec(comment.text); key; key = FIELD_KEY.exec(comment.text)) {
    keys.push(key);
    if (TEXT_KEYS.has(key[1]!)) break;
  }
  return keys.map((key, index) => {
    const end = keys[index + 1]?.index ?? comment.text.length;
    return { key: key[1]!, value: trimmed(text, comment.start + key.index + key[0].length, comment.start + end) };
  });
}

function labelledLine(text: string, line: Lexeme, label: string): LabelledLine {
  const colon = line.start + label.length;
  return {
    start: line.start,
    end: line.end,
    label: { start: line.start, end: colon, text: label },
    value: trimmed(text, colon + 1, line.end),
  };
}

export function trimmed(text: string, from: number, to: number): Lexeme {
  const start = Math.min(skipBlanks(text, from), to);
  const content = text.slice(start, to).trimEnd();
  return { start, end: start + content.length, text: content };
}
