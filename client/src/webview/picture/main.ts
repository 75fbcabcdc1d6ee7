import type { FromPage, Picture, ToPage } from '../../picture/messages';
import { element } from '../elements';
import { draw, type Actions } from './draw';
import { toSvgFile } from './export';
import { layOutGraph } from './graph-layout';
import type { Layout } from './layout';
import { Options } from './options';
import { layOutOutline } from './outline-layout';
import { Viewport } from './viewport';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

type Form = 'Graph' | 'Outline';

/** Layout takes seconds beyond this. The largest graphs in the public corpora have about 150 nodes. */
const MOST_NODES = 600;

const editor = acquireVsCodeApi();
const part = (id: string): HTMLElement => document.getElementById(id)!;
const [stage, notice] = [part('stage'), part('notice')];
const viewport = new Viewport(part('canvas'), stage);
const options = new Options(part('options'));
let shown: { uri: string; picture: Picture; form: Form; layout: Layout } | undefined;
/** Until the user chooses one, each sentence has the form in which it can be read. */
let chosenForm: Form | undefined;

function show(uri: string, picture: Picture): void {
  const earlier = shown?.uri === uri && shown.picture.line === picture.line ? shown : undefined;
  const isStale = picture.isBroken && earlier !== undefined && !earlier.picture.isBroken;
  const isUnchanged = earlier !== undefined && shapeOf(earlier.picture) === shapeOf(picture);
  part('sentence').textContent = picture.text || picture.title;
  part('doubts').replaceChildren(...picture.otherDoubts.map((each) => doubtButton(each, actionsIn(uri))));
  notice.textContent = noticeFor(picture, isStale);
  stage.classList.toggle('stale', isStale);
  if (!isUnchanged) options.close();
  if (isStale) return;
  if (!picture.nodes.length || picture.nodes.length > MOST_NODES) {
    shown = undefined;
    return stage.replaceChildren();
  }
  // While a sentence is edited, an outline stays one.
  const form = chosenForm ?? (earlier?.form === 'Outline' ? 'Outline' : undefined);
  shown = { ...(isUnchanged ? earlier : arranged(picture, form)), uri, picture };
  if (!earlier) viewport.reset();
  redraw();
}

function arranged(picture: Picture, form: Form | undefined): { form: Form; layout: Layout } {
  const graph = form === 'Outline' ? undefined : layOutGraph(picture);
  if (graph && (form === 'Graph' || viewport.canBeReadAcross(graph))) return { form: 'Graph', layout: graph };
  return { form: 'Outline', layout: layOutOutline(picture, viewport.width) };
}

function rearrange(): void {
  options.close();
  if (!shown) return;
  shown = { ...shown, ...arranged(shown.picture, chosenForm) };
  viewport.reset();
  redraw();
}

function redraw(): void {
  const { uri, picture, form, layout } = shown!;
  stage.replaceChildren(...draw(picture, layout, actionsIn(uri)));
  part('form').textContent = form === 'Graph' ? 'Outline' : 'Graph';
  viewport.follow(
    layout,
    layout.cards.find(({ node, isReference }) => node === picture.current && !isReference),
  );
}

function actionsIn(uri: string): Actions {
  return {
    reveal: (position) => editor.postMessage({ kind: 'reveal', uri, position }),
    ask(key, mark) {
      options.expect(key, mark);
      editor.postMessage({ kind: 'ask', uri, key });
    },
  };
}

function doubtButton({ label, doubt }: Picture['otherDoubts'][number], { ask }: Actions): HTMLElement {
  const button = element('button', '', label);
  button.onclick = () => ask(doubt!, button);
  return button;
}

function noticeFor({ isBroken, nodes }: Picture, isStale: boolean): string {
  if (isBroken)
    return isStale ? 'The graph has a slip. This is how it last stood.' : 'The graph has a slip, so this may be wrong.';
  if (nodes.length > MOST_NODES) return `A graph of more than ${MOST_NODES} nodes is not drawn.`;
  return nodes.length ? '' : 'There is no graph at the cursor.';
}

function shapeOf({ nodes, edges }: Picture): string {
  return JSON.stringify([nodes, edges], (key, value: unknown) => (key === 'position' ? undefined : value));
}

function exportPicture(): void {
  if (shown) editor.postMessage({ kind: 'svg', svg: toSvgFile(shown.picture, shown.layout) });
  else editor.postMessage({ kind: 'no-svg', reason: notice.textContent || 'Put the cursor in a graph.' });
}

part('export').onclick = exportPicture;
part('fit').onclick = () => shown && viewport.fit(shown.layout);
part('form').onclick = () => {
  chosenForm = shown?.form === 'Outline' ? 'Graph' : 'Outline';
  rearrange();
};
window.onresize = rearrange;
window.onmessage = ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === 'picture') show(data.uri, data.picture);
  else if (data.kind === 'export') exportPicture();
  else if (data.kind === 'options') {
    const { uri, version, step } = data;
    options.show(step, (answer) => editor.postMessage({ kind: 'answer', uri, version, key: step.key, answer }));
  }
};
editor.postMessage({ kind: 'ready' });
