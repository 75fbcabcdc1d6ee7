import type { Picture } from '../../picture/messages';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Placed by its centre. */
export type Box = Point & Size;

export interface Text {
  readonly text: string;
  readonly style: 'concept' | 'attribute' | 'words' | 'role';
  readonly doubt?: string | undefined;
}

export type Label = Box & Text;

/** A node's box, or a small one that refers to it. Its labels are placed from its centre. */
export interface Card extends Box {
  readonly node: number;
  readonly isReference: boolean;
  readonly labels: readonly Label[];
}

export interface Wire {
  /** As SVG writes it. */
  readonly path: string;
  readonly arrow: readonly [from: Point, tip: Point];
  readonly label: Label;
}

/** Wires are in the order of the picture's edges. */
export interface Layout extends Size {
  readonly cards: readonly Card[];
  readonly wires: readonly Wire[];
}

export const MARGIN = 12;
const LINE_HEIGHT = 18;
const PADDING = { x: 5, y: 3 };
/** On either side of a text, for the mark of a doubt. */
const BLEED = 3;
const LONGEST_TEXT = 48;
const FONTS = { concept: '600 13px', attribute: '12px', role: '12px', words: 'italic 12px' };
const ruler = document.createElement('canvas').getContext('2d')!;

export function measured({ text: whole, style, doubt }: Text): Label {
  const letters = [...whole];
  const short = letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT - 1).join('')}…` : whole;
  // A doubt does not rest on colour alone.
  const text = doubt ? `${short} ?` : short;
  ruler.font = `${FONTS[style]} ${getComputedStyle(document.body).fontFamily}`;
  return { text, style, doubt, x: 0, y: 0, width: ruler.measureText(text).width + 2 * BLEED, height: LINE_HEIGHT };
}

/** @param room The width in which its texts flow from the left. Without any, each is centred on a line of its own. */
export function nodeCard({ nodes }: Picture, node: number, room = 0): Card {
  const { variable, concept, words, attributes, doubt } = nodes[node]!;
  const texts: Text[] = [
    { text: `${variable} / ${concept}`, style: 'concept', doubt },
    ...(words ? [{ text: words, style: 'words' } as const] : []),
    ...attributes.map((attribute): Text => ({ ...attribute, style: 'attribute' })),
  ];
  return { node, isReference: false, ...flowed(texts, room) };
}

export function referenceCard({ nodes }: Picture, node: number): Card {
  const { variable, concept } = nodes[node]!;
  return { node, isReference: true, ...flowed([{ text: `${variable} / ${concept}`, style: 'attribute' }], 0) };
}

function flowed(texts: readonly Text[], room: number): Box & Pick<Card, 'labels'> {
  const labels = texts.map(measured);
  let [line, used, widest] = [0, 0, 0];
  for (const label of labels) {
    if (used && used + label.width > room - 2 * PADDING.x) [line, used] = [line + 1, 0];
    [label.x, label.y] = [used + label.width / 2, line * LINE_HEIGHT];
    used += label.width;
    widest = Math.max(widest, used);
  }
  for (const label of labels)
    [label.x, label.y] = [room ? label.x - widest / 2 : 0, label.y - (line * LINE_HEIGHT) / 2];
  return { x: 0, y: 0, width: widest + 2 * PADDING.x, height: (line + 1) * LINE_HEIGHT + 2 * PADDING.y, labels };
}
