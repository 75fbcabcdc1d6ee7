import type { Box, Size } from './layout';

const SCALES = { least: 0.05, readable: 0.85, fitted: 1.25, most: 4 };
const KEY_STEP = 60;
/** A pointer that has moved further than this is dragging, not clicking. */
const DRAG = 4;

/** Pans by dragging, scrolling or the arrow keys, and zooms by pinching, Ctrl and the wheel, or + and -. */
export class Viewport {
  private x = 0;
  private y = 0;
  private scale = 1;
  /** Until the user takes over, the picture is kept in view. */
  private isManual = false;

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

  get width(): number {
    return this.canvas.clientWidth;
  }

  canBeReadAcross({ width }: Size): boolean {
    return width * SCALES.readable <= this.width;
  }

  /** For another picture. */
  reset(): void {
    [this.x, this.y, this.isManual] = [0, 0, false];
  }

  /** All of the picture, however small. */
  fit(size: Size): void {
    this.place(size, this.scaleToFit(size));
    this.y = 0;
    this.isManual = true;
    this.apply();
  }

  /** Keeps the focus in sight. Unless the user has taken over, that is as much of the picture as can be read. */
  follow(size: Size, focus: Box | undefined): void {
    if (!this.isManual) {
      const whole = this.scaleToFit(size);
      const across = Math.max(SCALES.readable, Math.min(1, this.width / size.width));
      this.place(size, whole >= SCALES.readable ? whole : across);
      if (whole >= SCALES.readable) this.y = 0;
    }
    if (focus) this.bringIntoView(size, focus);
    this.apply();
  }

  private scaleToFit({ width, height }: Size): number {
    return Math.min(SCALES.fitted, this.width / width, this.canvas.clientHeight / height);
  }

  private place({ width }: Size, scale: number): void {
    this.scale = scale;
    if (width * scale <= this.width + 1) this.x = (this.width - width * scale) / 2;
  }

  /** Centres a box that is out of sight, as far as that leaves no empty margin. */
  private bringIntoView(size: Size, focus: Box): void {
    const moved = (offset: number, centre: number, extent: number, whole: number, room: number): number => {
      const isInSight =
        offset + (centre - extent / 2) * this.scale >= 0 && offset + (centre + extent / 2) * this.scale <= room;
      return isInSight ? offset : Math.min(0, Math.max(room - whole * this.scale, room / 2 - centre * this.scale));
    };
    this.x = moved(this.x, focus.x, focus.width, size.width, this.width);
    this.y = moved(this.y, focus.y, focus.height, size.height, this.canvas.clientHeight);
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
