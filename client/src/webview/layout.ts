import { graphlib, layout } from '@dagrejs/dagre';
import type { Picture } from '../picture/messages';

export type Direction = 'TB' | 'LR';

export interface Point {
  x: number;
  y: number;
}

/** Placed by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Line {
  readonly text: string;
  readonly style: 'concept' | 'attribute' | 'words';
}

export interface Layout {
  readonly direction: Direction;
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly (Box & { readonly lines: readonly Line[] })[];
  readonly edges: readonly (Box & { readonly points: readonly Point[] })[];
}

export const LINE_HEIGHT = 17;
export const PADDING = 7;
const LONGEST_LINE = 48;
const FONTS = { concept: '600 13px', attribute: '11px', words: 'italic 12px' };
const ruler = document.createElement('canvas').getContext('2d')!;

export function layOut(picture: Picture, direction: Direction): Layout {
  const family = getComputedStyle(document.body).fontFamily;
  const widthOf = ({ text, style }: Line): number => {
    ruler.font = `${FONTS[style]} ${family}`;
    return ruler.measureText(text).width;
  };
  const graph = new graphlib.Graph({ multigraph: true });
  const whole = {
    rankdir: direction,
    nodesep: 14,
    edgesep: 8,
    ranksep: 30,
    marginx: 12,
    marginy: 12,
    width: 0,
    height: 0,
  };
  graph.setGraph(whole);

  // Dagre writes the positions into these objects.
  const nodes = picture.nodes.map((node, at) => {
    const lines = linesOf(node);
    const size = { width: Math.max(...lines.map(widthOf)) + 2 * PADDING, height: lines.length * LINE_HEIGHT + PADDING };
    const box = { x: 0, y: 0, ...size, lines };
    graph.setNode(`n${at}`, box);
    return box;
  });
  const edges = picture.edges.map(({ from, to, role, isReentrancy }, at) => {
    const size = { width: widthOf({ text: role, style: 'attribute' }) + 4, height: 14 };
    const label = { x: 0, y: 0, ...size, points: [], labelpos: 'c', weight: isReentrancy ? 1 : 4 };
    graph.setEdge(`n${from}`, `n${to}`, label, `e${at}`);
    return label;
  });
  // Branches keep the order of the text, even where another order would cross fewer edges.
  layout(graph, { disableOptimalOrderHeuristic: true });
  return { direction, width: whole.width, height: whole.height, nodes, edges };
}

function linesOf({ variable, concept, attributes, words }: Picture['nodes'][number]): Line[] {
  const line = (text: string, style: Line['style']): Line => {
    const letters = [...text];
    return { style, text: letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE - 1).join('')}…` : text };
  };
  return [
    line(`${variable} / ${concept}`, 'concept'),
    ...(words ? [line(words, 'words')] : []),
    ...attributes.map((attribute) => line(attribute, 'attribute')),
  ];
}
