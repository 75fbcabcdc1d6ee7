import type { FromPage, Picture, ToPage } from '../picture/messages';
import { draw } from './draw';
import { toSvgFile } from './export';
import { layOut, type Layout } from './layout';
import { Viewport } from './viewport';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

/** Layout takes seconds beyond this. The largest graphs in the public corpora have about 150 nodes. */
const MOST_NODES = 600;

const editor = acquireVsCodeApi();
const element = (id: string): HTMLElement => document.getElementById(id)!;
const [stage, notice] = [element('stage'), element('notice')];
const viewport = new Viewport(element('canvas'), stage);
let shown: { uri: string; picture: Picture; layout: Layout } | undefined;

function show(uri: string, picture: Picture): void {
  const isSameSentence = shown?.uri === uri && shown.picture.line === picture.line;
  const isStale = picture.isBroken && isSameSentence && !shown!.picture.isBroken;
  element('sentence').textContent = picture.text || picture.title;
  notice.textContent = noticeFor(picture, isStale);
  stage.classList.toggle('stale', isStale);
  if (isStale) return;
  if (!picture.nodes.length || picture.nodes.length > MOST_NODES) {
    shown = undefined;
    return stage.replaceChildren();
  }

  const kept = isSameSentence && shapeOf(shown!.picture) === shapeOf(picture) ? shown!.layout : undefined;
  const layout = kept ?? (isSameSentence ? layOut(picture, shown!.layout.direction) : bestLayout(picture));
  shown = { uri, picture, layout };
  stage.replaceChildren(...draw(picture, layout, (position) => editor.postMessage({ kind: 'reveal', uri, position })));
  stage.querySelectorAll('.node')[picture.current ?? -1]?.classList.add('current');

  if (!isSameSentence) viewport.isManual = false;
  followCursor();
}

function followCursor(): void {
  if (!shown) return;
  const { picture, layout } = shown;
  // The top stands for the whole graph.
  const focus = picture.current ? layout.nodes[picture.current] : undefined;
  if (!viewport.isManual) viewport.frame(layout, focus);
  else if (focus) viewport.bringIntoView(layout, focus);
}

function noticeFor({ isBroken, nodes }: Picture, isStale: boolean): string {
  if (isBroken)
    return isStale ? 'The graph has a slip. This is how it last stood.' : 'The graph has a slip, so this may be wrong.';
  if (nodes.length > MOST_NODES) return `A graph of more than ${MOST_NODES} nodes is not drawn.`;
  return nodes.length ? '' : 'There is no graph at the cursor.';
}

/** Downwards, unless sideways can be shown clearly larger. */
function bestLayout(picture: Picture): Layout {
  const down = layOut(picture, 'TB');
  if (viewport.scaleToFit(down) >= 0.9) return down;
  const across = layOut(picture, 'LR');
  return viewport.scaleToFit(across) > 1.15 * viewport.scaleToFit(down) ? across : down;
}

function shapeOf({ nodes, edges }: Picture): string {
  return JSON.stringify([nodes, edges], (key, value: unknown) => (key === 'position' ? undefined : value));
}

function exportPicture(): void {
  if (shown) editor.postMessage({ kind: 'svg', svg: toSvgFile(shown.picture, shown.layout) });
  else editor.postMessage({ kind: 'no-svg', reason: notice.textContent || 'Put the cursor in a graph.' });
}

element('export').onclick = exportPicture;
element('fit').onclick = () => {
  if (shown) viewport.fit(shown.layout);
  viewport.isManual = true;
};
window.onresize = followCursor;
window.onmessage = ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === 'picture') show(data.uri, data.picture);
  else if (data.kind === 'export') exportPicture();
};
editor.postMessage({ kind: 'ready' });
