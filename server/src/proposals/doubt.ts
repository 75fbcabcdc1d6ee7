import type { Edge, Node, Sentence } from '../graph/sentence';
import { NOTE_LABEL, type NoteLine } from '../rewrite/note-lines';
import { insert, type TextEdit } from '../text/edits';
import { lineBreakOf, lineStart, startsLine } from '../text/lines';

export interface Option {
  readonly value: string;
  readonly probability: number;
}

/** A decision about a node's concept, the value of one of its attributes, or its role towards another node. */
export interface Doubt {
  readonly variable: string;
  readonly attribute?: string | undefined;
  readonly target?: string | undefined;
  /** The first is the one in the graph. */
  readonly options: readonly Option[];
}

/** Where a decision stands in the graph. There is no edge for one about a concept. */
export interface Site {
  readonly node: Node;
  readonly edge?: Edge;
}

/** In place of an aspect: the node is no event, and has neither an aspect nor a modal strength. */
export const NOT_AN_EVENT = 'none';

const OPTION = /^\s*([^\s()"#~/]+)\s+(\d{1,3})%\s*$/;

/** Nothing once the graph no longer says what was decided, or says it twice. */
export function siteOf(sentence: Sentence, { variable, attribute, target, options }: Doubt): Site | undefined {
  const [node, twin] = sentence.nodes.filter((each) => each.variable === variable);
  const written = options[0]?.value;
  if (!node || twin) return undefined;
  if (!attribute && !target) return node.concept === written ? { node } : undefined;
  const [edge, repeat] = node.edges.filter((each) =>
    attribute
      ? each.role === attribute && each.value === written
      : each.role === written && each.target?.variable === target,
  );
  return edge && !repeat ? { node, edge } : undefined;
}

/** Writes a comment above the graph for each doubt that still applies. */
export function recordDoubts(sentence: Sentence, doubts: readonly Doubt[]): TextEdit[] {
  const { source, top } = sentence;
  const lines = doubts
    .flatMap((doubt) => {
      const site = siteOf(sentence, doubt);
      return site ? [{ start: (site.edge?.branch ?? site.node.tree).start, text: printDoubt(doubt, site) }] : [];
    })
    .sort((a, b) => a.start - b.start);
  if (!top || !lines.length) return [];
  const lineBreak = lineBreakOf(source);
  const text = lines.map((line) => line.text + lineBreak).join('');
  const { start } = top.tree;
  if (!startsLine(source, start)) return [insert(start, lineBreak + text)];
  return [insert(Math.max(lineStart(source, start), source.startsWith('\uFEFF') ? 1 : 0), text)];
}

function printDoubt({ variable, attribute, target, options }: Doubt, { node, edge }: Site): string {
  const listed = options.map(({ value, probability }) => `${value} ${Math.round(100 * probability)}%`).join(' | ');
  return [NOTE_LABEL, variable, '/', edge && node.concept, attribute, `[${listed}]`, target].filter(Boolean).join(' ');
}

/** The doubt and the concept that its node had. Nothing for a comment that only looks like a note. */
export function readDoubt(sentence: Sentence, line: NoteLine): { doubt: Doubt; concept: string } | undefined {
  const matches = sentence
    .nameOf(line.options)
    .split('|')
    .map((text) => OPTION.exec(text));
  const options = matches.flatMap((match) =>
    match ? [{ value: match[1]!, probability: Number(match[2]) / 100 }] : [],
  );
  const [concept, attribute, ...surplus] = sentence.nameOf(line.before).split(/\s+/).filter(Boolean);
  const target = line.target && sentence.nameOf(line.target);
  const isComplete = concept ? Boolean(attribute) !== Boolean(target) : !target;
  const fitsSlot = options.every(({ value }) => value.startsWith(':') === Boolean(target));
  if (options.length < matches.length || surplus.length || !isComplete || !fitsSlot) return undefined;
  return {
    doubt: { variable: sentence.nameOf(line.variable), attribute, target, options },
    concept: concept ?? options[0]!.value,
  };
}
