import { insert, remove, replace, type TextEdit } from '../text/edits';
import { lineStart } from '../text/lines';
import { textOf, type Span } from '../text/span';
import { spanOf, Unclosed } from './lexer';
import type { Oddity } from './parser';
import { quote } from './print';
import { quotedPhraseAt } from './quotes';
import type { Atom, Problem, ProblemCode, RelationTriple, Repair } from './tree';

export type Slip = Omit<Problem, 'section'>;

export function slip(code: ProblemCode, { start, end }: Span, message: string, repair?: Repair): Slip {
  return { code, start, end, message, repair };
}

export function repair(title: string, ...edits: TextEdit[]): Repair {
  return { title, edits };
}

/** One slip tends to upset the rest of its line, so only the first on each line is reported. */
export function firstOnEachLine(text: string, slips: readonly Slip[]): Slip[] {
  let lastLine = -1;
  return slips
    .toSorted((a, b) => a.start - b.start)
    .filter(({ start }) => lastLine !== (lastLine = lineStart(text, start)));
}

/** Says what is wrong in an annotator's words. */
export function describe(text: string, oddity: Oddity): Slip {
  switch (oddity.kind) {
    case 'head':
      return describeHead(text, oddity);
    case 'branch': {
      const { role } = oddity.branch;
      return role.text === ':'
        ? slip('missing-role', role, 'The colon needs a role name straight after it, as in :ARG1.')
        : slip('missing-node-definition', role, `${role.text} needs a node, a variable or a value after it.`);
    }
    case 'unclosed-string':
      return describeQuotes(text, oddity.atom, oddity.atom) ?? describeString(text, oddity.atom);
    case 'stray': {
      const { token, after } = oddity;
      const span = spanOf(token);
      return (
        (after && describeQuotes(text, after, span)) ?? describeStray(text, span, after, token.tokenType === Unclosed)
      );
    }
    case 'roleless': {
      const { start, concept } = oddity.node;
      return slip('missing-role', { start, end: concept?.end ?? start + 1 }, 'This node needs a role before it.');
    }
    case 'triple':
      return describeTriple(oddity.triple, oddity.closed);
    case 'group': {
      const { role, end } = oddity.group;
      if (!oddity.opened) {
        const message = `The relations after ${role.text} need a bracket around them all: ${role.text} ((a :relation b)).`;
        return slip('missing-opening-bracket', role, message);
      }
      const close = repair('Add the closing bracket', insert(end, ')'));
      return slip('missing-closing-bracket', role, `The list of ${role.text} relations is never closed.`, close);
    }
  }
}

function describeHead(text: string, { node, open, slash }: Extract<Oddity, { kind: 'head' }>): Slip {
  const { start, variable, concept } = node;
  const bracket = { start, end: start + 1 };
  if (!open) {
    const add = repair('Add the opening bracket', insert(start, '('));
    return slip('missing-opening-bracket', variable ?? bracket, 'This node needs an opening bracket.', add);
  }
  if (!variable) {
    if (/^\s*\(/.test(text.slice(start + 1, node.end + 1))) {
      const drop = repair('Remove the bracket', remove(bracket));
      return slip('extra-opening-bracket', bracket, 'There is one opening bracket too many here.', drop);
    }
    return slip('missing-variable', bracket, 'A node begins with its variable, as in (d / dog).');
  }
  if (slash) return slip('missing-concept-string', spanOf(slash), `${variable.text} needs a concept after the slash.`);
  if (!concept) {
    return slip('missing-slash', variable, 'A node needs a variable, a slash and a concept, as in (d / dog).');
  }
  const add = repair('Add the slash', insert(variable.end, ' /'));
  return slip('missing-slash', variable, `A slash is missing between ${variable.text} and ${concept.text}.`, add);
}

/** Only straight quotes hold words together, so any others leave the later words astray. */
function describeQuotes(text: string, first: Atom, astray: Span): Slip | undefined {
  const phrase = quotedPhraseAt(text, first.start);
  if (!phrase || phrase.end < astray.end) return undefined;
  const string = quote(phrase.text);
  const straighten = repair('Use straight quotes', replace(phrase, string));
  return slip('unclosed-string', phrase, `A string needs straight quotes at both ends: ${string}.`, straighten);
}

function describeString(text: string, atom: Atom): Slip {
  if (!atom.text.startsWith('"')) {
    const add = repair('Add the opening quote', insert(atom.start, '"'));
    return slip('unclosed-string', atom, 'This string has no opening quote.', add);
  }
  const words = /^"(?:[^\s()":]|[ \t]+(?=[^\s()":])|:(?=\d))*/.exec(text.slice(atom.start))![0];
  const add = repair('Add the closing quote', insert(atom.start + words.length, '"'));
  return slip('unclosed-string', atom, 'This string has no closing quote.', add);
}

function describeStray(text: string, span: Span, after: Atom | undefined, isQuote: boolean): Slip {
  const word = textOf(text, span);
  const onSameLine = after && lineStart(text, after.start) === lineStart(text, span.start);
  if (onSameLine && word.endsWith('"') && !isQuote && !word.startsWith('"')) {
    const add = repair('Add the opening quote', insert(after.start, '"'));
    return slip('unclosed-string', { start: after.start, end: span.end }, 'This string has no opening quote.', add);
  }
  if (/^\s*[(\-+\w"]/.test(text.slice(span.end, span.end + 8).split(/[\r\n]/)[0]!) && /^[;A-Za-z]/.test(word)) {
    const role = `:${word.replace(/^;/, '')}`;
    const message = `"${word}" is out of place. If it is a role, it needs a colon.`;
    return slip('missing-role', span, message, repair(`Change to ${role}`, replace(span, role)));
  }
  if (onSameLine && /^[\p{L}\d]/u.test(word) && !after.text.startsWith('"')) {
    const joined = `${after.text}-${word}`;
    const join = repair(`Change to ${joined}`, replace({ start: after.start, end: span.end }, joined));
    return slip('invalid-sentence-level', span, `"${word}" is out of place: a concept or value has no spaces.`, join);
  }
  return slip(
    'invalid-sentence-level',
    span,
    `"${word}" is out of place. A role or a closing bracket should come here.`,
  );
}

function describeTriple(triple: RelationTriple, closed: boolean): Slip {
  if (triple.source && triple.role && triple.target && !closed) {
    const close = repair('Add the closing bracket', insert(triple.end, ')'));
    return slip('missing-closing-bracket', triple, 'This relation is never closed.', close);
  }
  return slip('invalid-document-level', triple, 'A relation has three parts, as in (s1x :before s2y).');
}
