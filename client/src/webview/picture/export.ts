import { draw, svg } from './draw';
import type { Picture } from '../../picture/messages';
import type { Layout } from './layout';

const STYLES = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
];

/** A file that stands alone, in dark on white whatever the theme, since it is bound for a paper or a slide. */
export function toSvgFile(picture: Picture, layout: Layout): string {
  const { width, height } = layout;
  const root = svg(
    'svg',
    { class: 'paper', width, height, viewBox: `0 0 ${width} ${height}` },
    ...draw(picture, layout),
  );
  document.body.append(root);
  for (const element of root.querySelectorAll('rect, path, polygon, text')) {
    const style = getComputedStyle(element);
    const wanted = element.tagName === 'text' ? STYLES : STYLES.slice(0, 4);
    for (const name of wanted) element.setAttribute(name, style.getPropertyValue(name));
  }
  root.remove();
  root.prepend(svg('title', {}, picture.text), svg('rect', { width, height, fill: 'white' }));
  // XML has no way to write most control characters.
  return `${new XMLSerializer().serializeToString(root).replace(/\p{Cc}/gu, ' ')}\n`;
}
