import type { Box } from './layout';

const SCALES = { least: 0.05, readable: 0.7, fitted: 1.25, most: 4 };
const KEY_STEP = 60;
/** A pointer that has moved further than this is dragging, not clicking. */
const DRAG = 4;

type Size = Pick<Box, 'width' | 'height'>;

/** Pans by dragging, scrolling or the arrow keys, and zooms by pinching, Ctrl and the wheel, or + and -. */
export class Viewport {
  private x = 0;
  private y = 0;
  private scale = 1;
  /** Until the user takes over, the picture is kept in view. */
  isManual = false;

  constructor(
    private readonly canvas: Element & GlobalEventHandlers,
    private readonly stage: Element,
  ) {
    canvas.addEventListener('wheel', (event) => this.onWheel(event as WheelEvent), { passive: false });
    canvas.onkeydown = (event) => this.onKey(event);
    canvas.onpointerdown = (down) => {
      canvas.onpointermove = (event) => {
        if (!event.buttons || Math.hypot(event.x - down.x, event.y - down.y) < DRAG) return;
        canvas.setPointerCapture(event.pointerId);
        this.pan(event.movementX, event.movementY);
      };
    };
    canvas.onpointerup = () => (canvas.onpointermove = null);
  }

  scaleToFit({ width, height }: Size): number {
    return Math.min(SCALES.fitted, this.canvas.clientWidth / width, this.canvas.clientHeight / height);
  }

  fit(size: Size, scale = this.scaleToFit(size)): void {
    this.scale = scale;
    this.x = (this.canvas.clientWidth - size.width * scale) / 2;
    this.y = Math.min(8, (this.canvas.clientHeight - size.height * scale) / 2);
    this.apply();
  }

  /** All of the picture if it can then be read or there is no focus, else the part around the focus. */
  frame(size: Size, focus: Box | undefined): void {
    const scale = this.scaleToFit(size);
    if (!focus || scale >= SCALES.readable) return this.fit(size);
    if (this.scale !== SCALES.readable) this.fit(size, SCALES.readable);
    this.bringIntoView(size, focus);
  }

  /** Centres a node that is out of sight, as far as that leaves no empty margin. */
  bringIntoView(size: Size, focus: Box): void {
    const moved = (offset: number, centre: number, extent: number, whole: number, room: number): number => {
      const isInSight =
        offset + (centre - extent / 2) * this.scale >= 0 && offset + (centre + extent / 2) * this.scale <= room;
      return isInSight ? offset : Math.min(0, Math.max(room - whole * this.scale, room / 2 - centre * this.scale));
    };
    this.x = moved(this.x, focus.x, focus.width, size.width, this.canvas.clientWidth);
    this.y = moved(this.y, focus.y, focus.height, size.height, this.canvas.clientHeight);
    this.apply();
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { left, top } = this.canvas.getBoundingClientRect();
    if (event.ctrlKey || event.metaKey) this.zoom(Math.exp(-event.deltaY / 300), event.x - left, event.y - top);
    else this.pan(-event.deltaX, -event.deltaY);
  }

  private onKey({ key }: KeyboardEvent): void {
    const along = (back: string, forth: string): number => KEY_STEP * (Number(key === back) - Number(key === forth));
    const centre = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2] as const;
    if (key.startsWith('Arrow')) this.pan(along('ArrowLeft', 'ArrowRight'), along('ArrowUp', 'ArrowDown'));
    else if (key === '+' || key === '=') this.zoom(1.25, ...centre);
    else if (key === '-') this.zoom(0.8, ...centre);
  }

  private pan(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
    this.isManual = true;
    this.apply();
  }

  private zoom(factor: number, atX: number, atY: number): void {
    const growth = Math.min(SCALES.most, Math.max(SCALES.least, this.scale * factor)) / this.scale;
    this.scale *= growth;
    this.pan((this.x - atX) * (growth - 1), (this.y - atY) * (growth - 1));
  }

  private apply(): void {
    this.stage.setAttribute('transform', `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }
}
