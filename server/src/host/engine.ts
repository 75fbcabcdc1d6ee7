import { setFlagsFromString } from 'node:v8';

/** The settings of V8 that have measured better than its own, for some kind of work. */
const FLAGS = {
  /** Left to itself, it lets garbage grow to several times a large file's live data before it collects. */
  littleGarbage: '--heap-growing-percent=25 --semi-space-growth-factor=1',
  /** Having seen some trees outlive a collection in their cache, it would put all later ones among the old objects. */
  youngTrees: '--no-allocation-site-pretenuring',
  /** Drafting has much code and no hot loop. Inlining it, and collecting in parallel, take a core that the models need. */
  spareCore: '--no-turbo-inlining --no-parallel-scavenge',
};

export function tuneEngine(...settings: (keyof typeof FLAGS)[]): void {
  for (const setting of settings) setFlagsFromString(FLAGS[setting]);
}
